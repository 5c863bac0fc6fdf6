"""What is done to a finished mix as a model is given it: noise, a channel, a spoken question."""
