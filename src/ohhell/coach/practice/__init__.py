"""Practice: single choices without end, each as hard as its player can manage."""
