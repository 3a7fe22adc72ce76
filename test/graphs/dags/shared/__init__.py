from .operators import *
from .settings import Stage as Stage
