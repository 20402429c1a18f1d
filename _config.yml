title: Illusory Correlation
author: The Illusory Correlation contributors
copyright: "2027"
only_build_toc_files: true
exclude_patterns: [.venv, _build, tests, benchmarks, docs, README.md, CHANGELOG.md]

execute:
  # The notebooks are committed executed, and nbval keeps them true.
  execute_notebooks: "off"

parse:
  myst_enable_extensions: [colon_fence, deflist, dollarmath]

launch_buttons:
  binderhub_url: ""

sphinx:
  extra_extensions: [sphinx-mathjax-offline]
  recursive_update: true
  config:
    html_static_path: [web/static]
    myst_heading_anchors: 3
    nb_code_prompt_show: Show the code
    nb_code_prompt_hide: Hide the code
    html_theme_options:
      # The theme's default here disables the menu button on phones.
      navbar_persistent: []
