import sys

from illusory_lib.cli import main

sys.exit(main())
