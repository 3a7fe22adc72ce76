from shared.steps import NAMES

NAME = "load"
NAMES.append(NAME)
