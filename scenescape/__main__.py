"""Run one of the commands, such as: python -m scenescape.generate recipe=cafe

  generate  build a dataset           view      write its page
  verify    check its labels          audit     check that its questions need the audio
  evaluate  score a model on it       export    hand it to other tools
  compare   set models side by side   assets    list, check and download sounds
  bass      score a model on BASS     write     have a model write a recipe, or judge yours

Each lists its options under --help."""

import sys

if __name__ == "__main__":
    print(__doc__)
    sys.exit(0 if set(sys.argv[1:]) <= {"-h", "--help"} else 2)
