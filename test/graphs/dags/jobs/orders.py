from jobs import Job


class Orders(Job):
    pass


def load(): ...


def check(): ...
