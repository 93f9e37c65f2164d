"""Keys and clicks on their way to a screen: their order, held keys and other alphabets."""
