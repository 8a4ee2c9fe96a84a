"""Translation, and the words and figures that every part of Pig uses."""
