"""Everything that follows from `repository: url` in _config.yml. Unset, it adds nothing."""

import re
from dataclasses import dataclass
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ConfigError

# Colab opens only files that are on GitHub, and installs nothing. So the workflow pushes the
# downloadable notebooks, which install the library, to this branch.
NOTEBOOK_BRANCH = "notebooks"


@dataclass(frozen=True)
class Repository:
    owner: str
    name: str
    branch: str

    @property
    def url(self) -> str:
        return f"https://github.com/{self.owner}/{self.name}"

    @property
    def book_url(self) -> str:
        host = f"{self.owner.lower()}.github.io"
        return f"https://{host}" if self.name.lower() == host else f"https://{host}/{self.name}"

    def source(self, path: str) -> str:
        return f"{self.url}/blob/{self.branch}/{path}"

    def binder(self, path: str) -> str:
        where = f"{self.owner}/{self.name}/{self.branch}"
        return f"https://mybinder.org/v2/gh/{where}?urlpath=lab/tree/{path}"

    def colab(self, path: str) -> str:
        where = f"{self.owner}/{self.name}/blob/{NOTEBOOK_BRANCH}"
        return f"https://colab.research.google.com/github/{where}/{path}"


def configured(config: Config) -> Repository | None:
    options = config.html_theme_options
    if not (url := options["repository_url"]):
        return None
    if not (match := re.fullmatch(r"https://github\.com/([\w-]+)/([\w.-]+?)(\.git)?/?", url)):
        raise ConfigError(f"repository: url must be https://github.com/OWNER/NAME, not {url!r}")
    return Repository(match[1], match[2], options["repository_branch"])


def _link(text: str, url: str, icon: str) -> dict[str, str]:
    return {"type": "link", "text": text, "url": url, "icon": icon}


def add_links(app: Sphinx, page: str, _template: str, context: dict[str, Any], *_: object) -> None:
    if not (repository := configured(app.config)) or page not in app.env.found_docs:
        return
    path = page + context["page_source_suffix"]
    links = [_link("Source", repository.source(path), "fab fa-github")]
    if path.endswith(".ipynb"):
        links += [
            _link("Binder", repository.binder(path), "_static/images/logo_binder.svg"),
            _link("Colab", repository.colab(path), "_static/images/logo_colab.png"),
        ]
    menu = {"type": "group", "tooltip": "Open this page elsewhere", "icon": "fas fa-rocket"}
    context["header_buttons"].insert(0, menu | {"label": "launch-buttons", "buttons": links})


def setup(app: Sphinx) -> None:
    app.connect("config-inited", lambda _, config: configured(config))  # refuse a bad one at once
    app.connect("html-page-context", add_links, priority=502)  # after the theme's own buttons
