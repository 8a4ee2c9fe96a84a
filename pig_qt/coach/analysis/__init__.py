"""Works out grades, luck and rules of thumb from the odds. It needs no Qt."""
