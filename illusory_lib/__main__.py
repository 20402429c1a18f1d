import sys

from illusory_lib.cli import main

if __name__ == "__main__":
    sys.exit(main())
