"""Run one of the commands, such as: python -m scenescape.generate recipe=cafe

  generate  build a dataset           view      write its page
  verify    check its labels          audit     check that its questions need the audio
  evaluate  score a model on it       export    hand it to other tools
  bass      score a model on BASS     assets    list, check and download sounds

Each lists its options under --help."""

import sys

if __name__ == "__main__":
    print(__doc__)
    sys.exit(0 if set(sys.argv[1:]) <= {"-h", "--help"} else 2)
