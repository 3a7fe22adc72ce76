# Written by generate.py.

class Guard:
    def __init__(self, swallows): self.swallows = swallows
    def __enter__(self): log.append("in")
    def __exit__(self, kind, error, trace):
        log.append(kind and kind.__name__)
        return self.swallows

def run(program):
    global log
    log = []
    try:
        return program(log, 1, 0, 6), log
    except Exception as error:
        return type(error).__name__, log

def program(log, a, b, fuel):
    if a % 2 == 1:
        try:
            log += [x + a for x in range(1 % 3)]
            if a > b:
                log.append([1, 2][1])
                if a % 2 == 1:
                    raise KeyError((a - b))
            elif b == 0:
                log.append(a)
            else:
                log.append(10 // a)
        finally:
            a, b = b, a + a
            if b == 0:
                raise KeyError(1)
    elif not log:
        for b in (1, 0, 2):
            b, *rest = a, 1, 2
        else:
            while (fuel := fuel - 1) > 0 and a > b:
                if b == 0:
                    raise KeyError(0)
                log += [x + a for x in range(0 % 3)]
            else:
                log += [x + a for x in range(a % 3)]
                if not log:
                    pass
    else:
        if not log:
            return 1
run(program)

def program(log, a, b, fuel):
    with Guard(a % 2 == 1):
        with Guard(a > b):
            if not log:
                pass
run(program)

def program(log, a, b, fuel):
    if a % 2 == 1:
        a += b
        with Guard(a > b):
            if b == 0:
                pass
    if not log:
        log.append((c := (a - b)) + c)
        while (fuel := fuel - 1) > 0 and a > b:
            log.append(10 // 2)
            with Guard(b == 0):
                log.append((lambda k=2: k + b)())
                log.append([1, 2][b])
        else:
            if a % 2 == 1:
                pass
            log += [x + a for x in range(a % 3)]
run(program)

def program(log, a, b, fuel):
    match (a - b) % 3, b:
        case 0, _:
            log.append('zero')
        case (1 | 2) as m, 0 if a:
            log.append(m)
    for b in (1, 0, 2):
        log.append([1, 2][b])
    else:
        if a % 2 == 1:
            return a
run(program)

def program(log, a, b, fuel):
    if not log:
        for b in (1, 0, 2):
            match 0 % 3, b:
                case 0, _:
                    log.append('zero')
                case (1 | 2) as m, 0 if a:
                    log.append(m)
            try:
                a += 0
            except ZeroDivisionError:
                b, *rest = (a - b), (a - b), 0
        else:
            log.append((c := a) + c)
            log.append((lambda k=a: k + b)())
run(program)

def program(log, a, b, fuel):
    try:
        while (fuel := fuel - 1) > 0 and b == 0:
            for b in (1, 0, 2):
                if b == 0:
                    raise KeyError(1)
            else:
                if not log:
                    break
                assert a > b
            try:
                log.append([1, 2][(a - b)])
                assert not log
            except (LookupError, AssertionError):
                b, *rest = b, b, a
            else:
                if a % 2 == 1:
                    break
                b, *rest = 1, 2, 0
            finally:
                log.append(10 // a)
        else:
            log.append((lambda k=b: k + b)())
        log.append(10 // (a - b))
    except ZeroDivisionError:
        for b in (1, 0, 2):
            for b in (1, 0, 2):
                a, b = b, a + (a - b)
                log.append(1)
            else:
                log.append((lambda k=2: k + b)())
                log.append((c := 1) + c)
            assert a % 2 == 1
        else:
            for b in (1, 0, 2):
                if not log:
                    return b
                log.append((c := 0) + c)
            else:
                log.append(10 // 0)
    for b in (1, 0, 2):
        a, b = b, a + a
        if b == 0:
            with Guard(b == 0):
                log.append([1, 2][0])
                if a % 2 == 1:
                    continue
    else:
        while (fuel := fuel - 1) > 0 and not log:
            log.append(10 // a)
        else:
            try:
                log.append((c := a) + c)
            except (LookupError, AssertionError):
                log.append([1, 2][2])
                a, b = b, a + a
            else:
                b, *rest = a, 1, 0
                log.append(10 // a)
            finally:
                log.append(2)
            try:
                log += [x + a for x in range(a % 3)]
            except (LookupError, AssertionError):
                a, b = b, a + 2
            else:
                log.append((a - b))
                a += b
            finally:
                if a > b:
                    pass
        match 1 % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
run(program)

def program(log, a, b, fuel):
    while (fuel := fuel - 1) > 0 and not log:
        for b in (1, 0, 2):
            if a % 2 == 1:
                log += [x + a for x in range(a % 3)]
                log += [x + a for x in range(a % 3)]
        else:
            log.append((lambda k=b: k + b)())
            while (fuel := fuel - 1) > 0 and not log:
                a += 0
                a, b = b, a + b
            else:
                log.append(0)
        log.append((c := a) + c)
    else:
        match b % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
        log.append((c := 1) + c)
    while (fuel := fuel - 1) > 0 and a % 2 == 1:
        for b in range(0 % 4):
            try:
                a, b = b, a + a
            except ZeroDivisionError:
                log.append(0)
            with Guard(a > b):
                assert a > b
    else:
        try:
            if a % 2 == 1:
                return a
        finally:
            for b in range(b % 4):
                log.append(2)
                log.append(10 // 0)
        for b in range(b % 4):
            with Guard(a > b):
                if b == 0:
                    return b
                log.append(10 // 0)
run(program)

def program(log, a, b, fuel):
    for b in range(0 % 4):
        log.append((lambda k=1: k + b)())
    for b in (1, 0, 2):
        log.append((lambda k=a: k + b)())
        log.append((lambda k=1: k + b)())
    else:
        while (fuel := fuel - 1) > 0 and not log:
            try:
                a += b
            except ZeroDivisionError:
                log += [x + a for x in range(b % 3)]
                log += [x + a for x in range(2 % 3)]
        else:
            try:
                log.append(10 // 0)
            finally:
                assert b == 0
                a, b = b, a + 0
        if not log:
            try:
                a, b = b, a + 2
                log.append((a - b))
            except (LookupError, AssertionError):
                log.append(10 // 0)
                b, *rest = (a - b), 0, 2
            else:
                if not log:
                    raise KeyError(2)
                if a > b:
                    raise KeyError(a)
            finally:
                a += b
                log += [x + a for x in range(2 % 3)]
            log.append(10 // (a - b))
run(program)

def program(log, a, b, fuel):
    try:
        with Guard(a > b):
            assert a > b
        with Guard(a % 2 == 1):
            match (a - b) % 3, b:
                case 0, _:
                    log.append('zero')
                case (1 | 2) as m, 0 if a:
                    log.append(m)
    except (LookupError, AssertionError):
        for b in (1, 0, 2):
            log += [x + a for x in range(1 % 3)]
            try:
                log.append((lambda k=b: k + b)())
            except ZeroDivisionError:
                log.append([1, 2][2])
        else:
            while (fuel := fuel - 1) > 0 and not log:
                log.append(10 // 1)
            else:
                assert b == 0
            a, b = b, a + 0
    else:
        while (fuel := fuel - 1) > 0 and b == 0:
            b, *rest = 2, 0, (a - b)
        else:
            with Guard(not log):
                log.append([1, 2][1])
            log.append((lambda k=b: k + b)())
    finally:
        if a > b:
            if b == 0:
                return a
            assert a % 2 == 1
        match 2 % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
run(program)

def program(log, a, b, fuel):
    with Guard(a % 2 == 1):
        try:
            b, *rest = 0, (a - b), (a - b)
            log += [x + a for x in range(2 % 3)]
        finally:
            try:
                assert b == 0
            except (LookupError, AssertionError):
                if a % 2 == 1:
                    pass
                log += [x + a for x in range((a - b) % 3)]
            else:
                log.append([1, 2][(a - b)])
            finally:
                log.append(10 // a)
            a, b = b, a + (a - b)
    try:
        log += [x + a for x in range(2 % 3)]
        try:
            if b == 0:
                raise KeyError((a - b))
        except ZeroDivisionError:
            log.append((a - b))
            if b == 0:
                raise KeyError((a - b))
    except ZeroDivisionError:
        for b in range(a % 4):
            if a % 2 == 1:
                return b
            log += [x + a for x in range(1 % 3)]
        match 0 % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
run(program)

def program(log, a, b, fuel):
    try:
        log.append(1)
        log.append([1, 2][a])
    finally:
        try:
            log.append(1)
        finally:
            b, *rest = b, b, 0
            with Guard(a % 2 == 1):
                if a % 2 == 1:
                    raise KeyError(1)
        for b in range(2 % 4):
            while (fuel := fuel - 1) > 0 and a % 2 == 1:
                if not log:
                    raise KeyError(b)
                log += [x + a for x in range(1 % 3)]
            else:
                log.append((c := 0) + c)
                a, b = b, a + 2
    if b == 0:
        log += [x + a for x in range(0 % 3)]
run(program)

def program(log, a, b, fuel):
    while (fuel := fuel - 1) > 0 and b == 0:
        if a % 2 == 1:
            raise KeyError(1)
        match 2 % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
    else:
        for b in range((a - b) % 4):
            b, *rest = a, (a - b), b
            a, b = b, a + (a - b)
    if a % 2 == 1:
        for b in (1, 0, 2):
            log.append((lambda k=a: k + b)())
            for b in range(a % 4):
                assert a > b
        else:
            log.append(10 // 1)
            log.append([1, 2][0])
    elif a % 2 == 1:
        if b == 0:
            raise KeyError(a)
    else:
        for b in (1, 0, 2):
            log += [x + a for x in range(b % 3)]
            for b in (1, 0, 2):
                log.append(10 // b)
                log += [x + a for x in range(1 % 3)]
            else:
                log.append((lambda k=b: k + b)())
                log.append(a)
        else:
            if not log:
                if b == 0:
                    pass
                b, *rest = 1, b, (a - b)
run(program)

def program(log, a, b, fuel):
    if not log:
        log.append(10 // a)
run(program)

def program(log, a, b, fuel):
    for b in range((a - b) % 4):
        if b == 0:
            if a > b:
                return 1
        log.append(a)
    try:
        try:
            b, *rest = (a - b), b, (a - b)
        finally:
            log.append((c := 0) + c)
            b, *rest = (a - b), (a - b), b
    finally:
        match 2 % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
run(program)

def program(log, a, b, fuel):
    try:
        with Guard(not log):
            log.append(10 // 1)
    except (LookupError, AssertionError):
        b, *rest = (a - b), 2, (a - b)
    else:
        for b in range(a % 4):
            for b in (1, 0, 2):
                log.append(2)
                log.append(1)
            else:
                log.append((c := 2) + c)
                a += a
    finally:
        a += a
        try:
            while (fuel := fuel - 1) > 0 and a % 2 == 1:
                log.append((a - b))
            else:
                if not log:
                    raise KeyError(a)
                b, *rest = (a - b), 0, a
            log.append(1)
        finally:
            log.append(10 // b)
run(program)

def program(log, a, b, fuel):
    with Guard(not log):
        try:
            if b == 0:
                raise KeyError(b)
        finally:
            log.append(10 // 1)
            log.append(0)
    match b % 3, b:
        case 0, _:
            log.append('zero')
        case (1 | 2) as m, 0 if a:
            log.append(m)
run(program)

def program(log, a, b, fuel):
    while (fuel := fuel - 1) > 0 and a % 2 == 1:
        try:
            if a > b:
                raise KeyError(2)
            log.append(10 // a)
        except ZeroDivisionError:
            if a % 2 == 1:
                raise KeyError(0)
        while (fuel := fuel - 1) > 0 and a > b:
            log.append((lambda k=(a - b): k + b)())
            log.append((c := 1) + c)
        else:
            if a > b:
                return b
    else:
        log.append((lambda k=2: k + b)())
run(program)

def program(log, a, b, fuel):
    match 0 % 3, b:
        case 0, _:
            log.append('zero')
        case (1 | 2) as m, 0 if a:
            log.append(m)
    try:
        while (fuel := fuel - 1) > 0 and a % 2 == 1:
            for b in range(0 % 4):
                a += a
        else:
            if a > b:
                raise KeyError(a)
        match 2 % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
    except ZeroDivisionError:
        log.append(a)
        while (fuel := fuel - 1) > 0 and a > b:
            for b in range(2 % 4):
                log.append([1, 2][1])
                if a % 2 == 1:
                    break
        else:
            log.append((lambda k=b: k + b)())
run(program)

def program(log, a, b, fuel):
    try:
        log.append(b)
        try:
            log.append(10 // 1)
        except (LookupError, AssertionError):
            try:
                log.append((c := b) + c)
                log.append(0)
            except (LookupError, AssertionError):
                log.append(0)
            else:
                assert a % 2 == 1
                log.append(10 // 2)
            finally:
                if a % 2 == 1:
                    pass
                log += [x + a for x in range(1 % 3)]
            log.append(10 // 0)
        else:
            log.append((lambda k=2: k + b)())
        finally:
            if b == 0:
                return 0
    except ZeroDivisionError:
        match a % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
    for b in (1, 0, 2):
        try:
            if not log:
                b, *rest = (a - b), 1, 0
                assert not log
        except (LookupError, AssertionError):
            try:
                log.append(0)
                if a % 2 == 1:
                    break
            finally:
                b, *rest = (a - b), 1, (a - b)
                b, *rest = 0, 1, 0
            a += 1
        else:
            if not log:
                continue
        finally:
            if b == 0:
                log.append(a)
            elif a % 2 == 1:
                if a > b:
                    return 1
            else:
                log.append(1)
            for b in (1, 0, 2):
                a, b = b, a + 2
            else:
                log.append((a - b))
                log.append(2)
        if not log:
            assert a % 2 == 1
    else:
        if b == 0:
            log.append((a - b))
run(program)

def program(log, a, b, fuel):
    with Guard(a > b):
        for b in range((a - b) % 4):
            with Guard(a % 2 == 1):
                log.append(10 // 1)
                if b == 0:
                    continue
        match 1 % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
    try:
        try:
            with Guard(a % 2 == 1):
                log.append(10 // 0)
            log.append((lambda k=0: k + b)())
        except ZeroDivisionError:
            a += b
    except (LookupError, AssertionError):
        try:
            if b == 0:
                pass
        except (LookupError, AssertionError):
            b, *rest = 0, 0, 1
            if b == 0:
                raise KeyError(1)
        else:
            log.append((lambda k=b: k + b)())
            try:
                log.append([1, 2][(a - b)])
            except ZeroDivisionError:
                a += 0
                log.append(10 // 2)
        finally:
            if b == 0:
                return 0
        assert not log
    else:
        if a % 2 == 1:
            with Guard(a > b):
                log.append(b)
        elif b == 0:
            log.append((c := 0) + c)
            if b == 0:
                a, b = b, a + 0
        else:
            log.append([1, 2][1])
            log.append(10 // a)
        for b in range(a % 4):
            a += b
            while (fuel := fuel - 1) > 0 and a > b:
                log.append(0)
                log.append(0)
            else:
                log.append(10 // a)
    finally:
        if a % 2 == 1:
            try:
                log.append(10 // 0)
                log.append((a - b))
            except ZeroDivisionError:
                if a % 2 == 1:
                    pass
        elif not log:
            log.append([1, 2][2])
        else:
            log += [x + a for x in range(0 % 3)]
            log += [x + a for x in range(b % 3)]
        try:
            a += 2
            match a % 3, b:
                case 0, _:
                    log.append('zero')
                case (1 | 2) as m, 0 if a:
                    log.append(m)
        except (LookupError, AssertionError):
            for b in (1, 0, 2):
                log.append(10 // 2)
                b, *rest = 0, 2, 0
            else:
                log += [x + a for x in range((a - b) % 3)]
                log.append(0)
        else:
            log.append(10 // 0)
        finally:
            b, *rest = 1, (a - b), b
run(program)

def program(log, a, b, fuel):
    match b % 3, b:
        case 0, _:
            log.append('zero')
        case (1 | 2) as m, 0 if a:
            log.append(m)
run(program)

def program(log, a, b, fuel):
    try:
        for b in range(1 % 4):
            match 0 % 3, b:
                case 0, _:
                    log.append('zero')
                case (1 | 2) as m, 0 if a:
                    log.append(m)
            while (fuel := fuel - 1) > 0 and a > b:
                a += 1
            else:
                log.append(1)
        try:
            log.append((c := 2) + c)
            log += [x + a for x in range(1 % 3)]
        except (LookupError, AssertionError):
            try:
                if a > b:
                    raise KeyError(a)
            finally:
                a += 2
        else:
            b, *rest = 0, 1, (a - b)
            assert b == 0
        finally:
            with Guard(a % 2 == 1):
                if a > b:
                    return (a - b)
    except ZeroDivisionError:
        try:
            log += [x + a for x in range(0 % 3)]
            b, *rest = 1, (a - b), b
        except ZeroDivisionError:
            try:
                a += 2
            except ZeroDivisionError:
                if a > b:
                    return 1
                log.append(b)
        if not log:
            if b == 0:
                raise KeyError(a)
run(program)

def program(log, a, b, fuel):
    try:
        log.append((lambda k=(a - b): k + b)())
    except ZeroDivisionError:
        try:
            log.append((lambda k=1: k + b)())
        finally:
            log.append((lambda k=0: k + b)())
        if b == 0:
            return b
run(program)

def program(log, a, b, fuel):
    try:
        if b == 0:
            assert a % 2 == 1
            if b == 0:
                return b
        elif a > b:
            try:
                if not log:
                    raise KeyError(a)
            finally:
                a += (a - b)
            if b == 0:
                return 0
        else:
            with Guard(b == 0):
                log.append([1, 2][a])
    except (LookupError, AssertionError):
        for b in (1, 0, 2):
            if b == 0:
                raise KeyError((a - b))
        else:
            try:
                log.append([1, 2][1])
                log.append(a)
            except (LookupError, AssertionError):
                if not log:
                    pass
            else:
                a, b = b, a + a
            finally:
                log.append((lambda k=0: k + b)())
    else:
        match (a - b) % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
        with Guard(a % 2 == 1):
            if b == 0:
                return (a - b)
            log.append(10 // 1)
    finally:
        try:
            log.append([1, 2][0])
        finally:
            log.append([1, 2][a])
        try:
            a += 0
            b, *rest = 0, 1, 0
        except ZeroDivisionError:
            for b in range(b % 4):
                if b == 0:
                    return 2
            while (fuel := fuel - 1) > 0 and not log:
                a += 2
            else:
                if a > b:
                    raise KeyError(b)
                log.append((a - b))
run(program)

def program(log, a, b, fuel):
    try:
        for b in range(b % 4):
            try:
                a, b = b, a + (a - b)
            except (LookupError, AssertionError):
                if a % 2 == 1:
                    raise KeyError((a - b))
                a, b = b, a + b
            else:
                log.append(10 // 2)
                log.append(0)
            finally:
                log.append((lambda k=a: k + b)())
        log.append([1, 2][0])
    except (LookupError, AssertionError):
        log.append((c := 1) + c)
    else:
        log.append(b)
        try:
            if a > b:
                pass
        except ZeroDivisionError:
            assert b == 0
    finally:
        log.append(10 // 1)
run(program)

def program(log, a, b, fuel):
    for b in (1, 0, 2):
        log.append(10 // 0)
        match (a - b) % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
    else:
        log.append(b)
run(program)

def program(log, a, b, fuel):
    try:
        if b == 0:
            b, *rest = (a - b), 1, 1
    finally:
        if b == 0:
            log.append(1)
        elif a > b:
            try:
                log.append((a - b))
                assert a > b
            except (LookupError, AssertionError):
                a, b = b, a + 2
                log.append([1, 2][b])
            else:
                log.append((c := 0) + c)
                a, b = b, a + (a - b)
            finally:
                log.append(1)
            log.append(10 // a)
        else:
            while (fuel := fuel - 1) > 0 and not log:
                log.append(10 // a)
            else:
                log += [x + a for x in range(2 % 3)]
                if a % 2 == 1:
                    pass
        if not log:
            pass
    match 0 % 3, b:
        case 0, _:
            log.append('zero')
        case (1 | 2) as m, 0 if a:
            log.append(m)
run(program)

def program(log, a, b, fuel):
    if a > b:
        match b % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
        log.append((c := 2) + c)
    try:
        match 1 % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
        try:
            log.append([1, 2][a])
        except (LookupError, AssertionError):
            log.append(10 // a)
        else:
            log.append((c := 0) + c)
        finally:
            log.append((c := 2) + c)
    finally:
        if not log:
            if b == 0:
                return 0
            log.append(0)
        elif b == 0:
            a += 2
        else:
            log.append((c := 2) + c)
run(program)

def program(log, a, b, fuel):
    try:
        if a % 2 == 1:
            b, *rest = 2, a, a
            if b == 0:
                return 0
        elif not log:
            while (fuel := fuel - 1) > 0 and a % 2 == 1:
                log.append(0)
            else:
                if b == 0:
                    raise KeyError(2)
                b, *rest = a, 2, 0
        else:
            if a > b:
                pass
            a += 1
        a, b = b, a + 0
    except ZeroDivisionError:
        try:
            a += (a - b)
            log.append(2)
        except ZeroDivisionError:
            for b in (1, 0, 2):
                log.append(10 // a)
            else:
                a, b = b, a + 1
                log.append((c := 0) + c)
            if a % 2 == 1:
                log.append(a)
            elif not log:
                b, *rest = 2, a, a
            else:
                log.append(10 // b)
    match a % 3, b:
        case 0, _:
            log.append('zero')
        case (1 | 2) as m, 0 if a:
            log.append(m)
run(program)

def program(log, a, b, fuel):
    try:
        try:
            assert b == 0
            for b in (1, 0, 2):
                log.append([1, 2][0])
            else:
                log.append((lambda k=1: k + b)())
                log.append(a)
        finally:
            assert not log
        log.append((c := (a - b)) + c)
    finally:
        if b == 0:
            log.append([1, 2][2])
            log.append(10 // 1)
        elif not log:
            while (fuel := fuel - 1) > 0 and a % 2 == 1:
                log.append(10 // 0)
                b, *rest = a, 2, a
            else:
                log.append((c := 1) + c)
                log.append(10 // b)
            if not log:
                pass
        else:
            assert not log
            try:
                log.append(0)
            except (LookupError, AssertionError):
                if a > b:
                    return 0
            else:
                log.append((c := 2) + c)
                b, *rest = a, b, (a - b)
            finally:
                log.append((a - b))
        log += [x + a for x in range((a - b) % 3)]
run(program)

def program(log, a, b, fuel):
    while (fuel := fuel - 1) > 0 and not log:
        if b == 0:
            b, *rest = 2, 1, a
            log += [x + a for x in range(b % 3)]
        if not log:
            raise KeyError(b)
    else:
        a, b = b, a + (a - b)
run(program)

def program(log, a, b, fuel):
    try:
        match (a - b) % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
        while (fuel := fuel - 1) > 0 and a % 2 == 1:
            if a % 2 == 1:
                raise KeyError(1)
        else:
            for b in range(1 % 4):
                log.append((lambda k=a: k + b)())
                log.append([1, 2][2])
            try:
                assert a > b
                log += [x + a for x in range(0 % 3)]
            except ZeroDivisionError:
                log.append((lambda k=a: k + b)())
    except (LookupError, AssertionError):
        if a % 2 == 1:
            raise KeyError(1)
    else:
        if b == 0:
            log.append(a)
        match b % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
    finally:
        log.append(1)
run(program)

def program(log, a, b, fuel):
    if a > b:
        log.append((c := 0) + c)
run(program)

def program(log, a, b, fuel):
    if b == 0:
        while (fuel := fuel - 1) > 0 and a % 2 == 1:
            for b in (1, 0, 2):
                a, b = b, a + 1
                if a > b:
                    raise KeyError(0)
            else:
                log.append(b)
                log.append([1, 2][2])
        else:
            for b in (1, 0, 2):
                b, *rest = a, a, 0
            else:
                if not log:
                    pass
        match b % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
run(program)

def program(log, a, b, fuel):
    while (fuel := fuel - 1) > 0 and a % 2 == 1:
        log.append(1)
    else:
        for b in range(a % 4):
            if a > b:
                a, b = b, a + 0
run(program)

def program(log, a, b, fuel):
    try:
        try:
            if not log:
                pass
            log += [x + a for x in range(a % 3)]
        except ZeroDivisionError:
            try:
                log.append(1)
            finally:
                b, *rest = 0, 1, 1
                if a % 2 == 1:
                    return 0
            a += 0
        try:
            log.append(10 // b)
            try:
                b, *rest = 2, (a - b), (a - b)
                a += b
            except ZeroDivisionError:
                assert b == 0
        except ZeroDivisionError:
            if a % 2 == 1:
                assert a % 2 == 1
            elif b == 0:
                b, *rest = b, 2, 0
                log += [x + a for x in range(1 % 3)]
            else:
                assert a % 2 == 1
    except (LookupError, AssertionError):
        a += 1
    else:
        for b in (1, 0, 2):
            log.append((c := 0) + c)
            if a % 2 == 1:
                continue
        else:
            try:
                log.append([1, 2][(a - b)])
            except (LookupError, AssertionError):
                a, b = b, a + 0
            else:
                log += [x + a for x in range(a % 3)]
                log.append((c := b) + c)
            finally:
                log.append([1, 2][a])
                a, b = b, a + b
    finally:
        with Guard(a % 2 == 1):
            for b in (1, 0, 2):
                log.append([1, 2][2])
            else:
                log.append([1, 2][b])
                log.append((lambda k=2: k + b)())
    if a % 2 == 1:
        if a % 2 == 1:
            for b in range(b % 4):
                a += 1
        elif a % 2 == 1:
            try:
                a, b = b, a + (a - b)
            except ZeroDivisionError:
                log.append((lambda k=(a - b): k + b)())
        else:
            log.append((c := b) + c)
run(program)

def program(log, a, b, fuel):
    try:
        log.append(1)
        try:
            try:
                if a % 2 == 1:
                    raise KeyError(2)
                assert a % 2 == 1
            finally:
                log.append((c := 1) + c)
            with Guard(a > b):
                assert a % 2 == 1
                if a > b:
                    pass
        except ZeroDivisionError:
            a, b = b, a + 0
    except ZeroDivisionError:
        while (fuel := fuel - 1) > 0 and a > b:
            while (fuel := fuel - 1) > 0 and not log:
                a, b = b, a + (a - b)
                log.append((c := (a - b)) + c)
            else:
                b, *rest = (a - b), b, 0
                b, *rest = b, 0, a
            if not log:
                if b == 0:
                    raise KeyError(1)
                if not log:
                    raise KeyError(b)
            elif not log:
                if b == 0:
                    raise KeyError(a)
            else:
                log.append(10 // 2)
        else:
            log.append((lambda k=2: k + b)())
            log.append((c := b) + c)
        try:
            log.append((a - b))
            log.append(10 // 2)
        except (LookupError, AssertionError):
            match a % 3, b:
                case 0, _:
                    log.append('zero')
                case (1 | 2) as m, 0 if a:
                    log.append(m)
            log.append((c := (a - b)) + c)
        else:
            log.append((lambda k=0: k + b)())
            with Guard(a > b):
                a, b = b, a + 1
                a += a
        finally:
            log.append((c := 1) + c)
            match 1 % 3, b:
                case 0, _:
                    log.append('zero')
                case (1 | 2) as m, 0 if a:
                    log.append(m)
run(program)

def program(log, a, b, fuel):
    for b in (1, 0, 2):
        for b in range(2 % 4):
            log.append((lambda k=a: k + b)())
    else:
        for b in range(b % 4):
            log.append([1, 2][2])
        try:
            with Guard(not log):
                log.append(10 // 2)
                a += 2
            log += [x + a for x in range(2 % 3)]
        except ZeroDivisionError:
            if b == 0:
                pass
            while (fuel := fuel - 1) > 0 and a > b:
                log += [x + a for x in range((a - b) % 3)]
                if b == 0:
                    raise KeyError(2)
            else:
                if a % 2 == 1:
                    pass
                log.append((lambda k=b: k + b)())
run(program)

def program(log, a, b, fuel):
    if a > b:
        try:
            log.append(10 // 2)
            log.append(b)
        finally:
            log += [x + a for x in range(b % 3)]
            log.append((c := 2) + c)
        for b in range(0 % 4):
            with Guard(a > b):
                a, b = b, a + 1
    elif a % 2 == 1:
        if not log:
            log.append((lambda k=a: k + b)())
            log.append(10 // b)
        elif not log:
            if b == 0:
                raise KeyError(0)
            log.append(10 // b)
        else:
            match b % 3, b:
                case 0, _:
                    log.append('zero')
                case (1 | 2) as m, 0 if a:
                    log.append(m)
            for b in (1, 0, 2):
                a += a
                if not log:
                    raise KeyError(a)
            else:
                log.append((c := 0) + c)
                log.append((c := 1) + c)
        if a > b:
            if a % 2 == 1:
                raise KeyError((a - b))
            b, *rest = 2, 1, 0
    else:
        if not log:
            log.append(2)
        elif a > b:
            if a % 2 == 1:
                pass
            assert a % 2 == 1
        else:
            log.append((lambda k=2: k + b)())
            log += [x + a for x in range(b % 3)]
        for b in range(b % 4):
            a, b = b, a + 2
run(program)

def program(log, a, b, fuel):
    try:
        try:
            log.append((c := 0) + c)
        except (LookupError, AssertionError):
            while (fuel := fuel - 1) > 0 and not log:
                if not log:
                    return (a - b)
                log.append(0)
            else:
                log.append(2)
            try:
                a, b = b, a + 0
                if a > b:
                    pass
            except ZeroDivisionError:
                if not log:
                    return b
                log.append(a)
        else:
            a += 1
        finally:
            log.append(10 // 2)
            if a % 2 == 1:
                raise KeyError(b)
    except ZeroDivisionError:
        for b in range(2 % 4):
            if not log:
                a += 0
            elif a % 2 == 1:
                log.append((c := b) + c)
            else:
                if not log:
                    raise KeyError(2)
run(program)

def program(log, a, b, fuel):
    if not log:
        try:
            if a % 2 == 1:
                raise KeyError(a)
        except ZeroDivisionError:
            log.append(b)
            log.append((lambda k=(a - b): k + b)())
    elif b == 0:
        if a > b:
            return (a - b)
    else:
        while (fuel := fuel - 1) > 0 and a > b:
            try:
                log.append((lambda k=2: k + b)())
                log.append([1, 2][(a - b)])
            except (LookupError, AssertionError):
                b, *rest = 0, (a - b), 0
                log += [x + a for x in range(1 % 3)]
            else:
                log.append((c := b) + c)
                a, b = b, a + a
            finally:
                a, b = b, a + a
        else:
            log += [x + a for x in range(1 % 3)]
        a, b = b, a + 2
    with Guard(not log):
        for b in range(2 % 4):
            try:
                a += (a - b)
                if a % 2 == 1:
                    raise KeyError(1)
            except (LookupError, AssertionError):
                if not log:
                    raise KeyError(b)
                log.append(10 // (a - b))
            else:
                log.append(b)
                log.append((a - b))
            finally:
                a += a
run(program)

def program(log, a, b, fuel):
    for b in range(1 % 4):
        if not log:
            log.append(10 // 2)
        elif a > b:
            if not log:
                continue
        else:
            log += [x + a for x in range(1 % 3)]
    if a % 2 == 1:
        if a % 2 == 1:
            try:
                log.append((a - b))
            except ZeroDivisionError:
                log.append(10 // 1)
        elif b == 0:
            log.append((lambda k=2: k + b)())
        else:
            log += [x + a for x in range(2 % 3)]
        match 0 % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
run(program)

def program(log, a, b, fuel):
    if a > b:
        log.append((lambda k=0: k + b)())
        for b in (1, 0, 2):
            log.append((lambda k=0: k + b)())
            log.append(2)
        else:
            if not log:
                raise KeyError(1)
    match 0 % 3, b:
        case 0, _:
            log.append('zero')
        case (1 | 2) as m, 0 if a:
            log.append(m)
run(program)

def program(log, a, b, fuel):
    with Guard(not log):
        log.append(10 // 1)
        log += [x + a for x in range((a - b) % 3)]
run(program)

def program(log, a, b, fuel):
    if a > b:
        if a % 2 == 1:
            if b == 0:
                return a
            b, *rest = 2, b, 1
        elif a > b:
            if a % 2 == 1:
                raise KeyError(b)
            log.append((c := (a - b)) + c)
        else:
            a, b = b, a + 0
run(program)

def program(log, a, b, fuel):
    while (fuel := fuel - 1) > 0 and a > b:
        log.append(10 // 2)
        log.append(1)
    else:
        try:
            match 0 % 3, b:
                case 0, _:
                    log.append('zero')
                case (1 | 2) as m, 0 if a:
                    log.append(m)
            log.append(10 // 2)
        except ZeroDivisionError:
            for b in range(a % 4):
                log.append(2)
run(program)

def program(log, a, b, fuel):
    for b in range(b % 4):
        with Guard(a % 2 == 1):
            log.append([1, 2][2])
            while (fuel := fuel - 1) > 0 and b == 0:
                b, *rest = a, a, 1
            else:
                log += [x + a for x in range(a % 3)]
                if b == 0:
                    break
    for b in range((a - b) % 4):
        if not log:
            continue
run(program)

def program(log, a, b, fuel):
    with Guard(b == 0):
        try:
            log.append((c := b) + c)
        except ZeroDivisionError:
            a += (a - b)
    for b in range((a - b) % 4):
        try:
            b, *rest = 0, (a - b), 0
        finally:
            try:
                log.append((lambda k=2: k + b)())
            except (LookupError, AssertionError):
                a, b = b, a + 1
            else:
                if not log:
                    raise KeyError(b)
            finally:
                a, b = b, a + 2
                log.append((lambda k=a: k + b)())
        if b == 0:
            raise KeyError(1)
run(program)

def program(log, a, b, fuel):
    match 1 % 3, b:
        case 0, _:
            log.append('zero')
        case (1 | 2) as m, 0 if a:
            log.append(m)
    match 1 % 3, b:
        case 0, _:
            log.append('zero')
        case (1 | 2) as m, 0 if a:
            log.append(m)
run(program)

def program(log, a, b, fuel):
    try:
        while (fuel := fuel - 1) > 0 and not log:
            log.append(0)
            match 1 % 3, b:
                case 0, _:
                    log.append('zero')
                case (1 | 2) as m, 0 if a:
                    log.append(m)
        else:
            log.append(10 // b)
            try:
                assert a > b
                log.append(10 // 0)
            except ZeroDivisionError:
                if b == 0:
                    return a
                b, *rest = 1, (a - b), 1
    except (LookupError, AssertionError):
        match (a - b) % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
    else:
        log += [x + a for x in range(1 % 3)]
    finally:
        log.append(1)
    try:
        match a % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
    except (LookupError, AssertionError):
        log.append(1)
    else:
        match a % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
    finally:
        if a % 2 == 1:
            log.append(2)
            log.append((lambda k=0: k + b)())
        elif a % 2 == 1:
            log.append((c := 2) + c)
        else:
            log.append([1, 2][b])
        if b == 0:
            b, *rest = 2, 0, (a - b)
run(program)

def program(log, a, b, fuel):
    if a % 2 == 1:
        for b in (1, 0, 2):
            while (fuel := fuel - 1) > 0 and not log:
                a += 2
            else:
                log += [x + a for x in range((a - b) % 3)]
        else:
            if not log:
                if a > b:
                    return (a - b)
    try:
        while (fuel := fuel - 1) > 0 and not log:
            if a > b:
                if a > b:
                    break
                log.append((lambda k=1: k + b)())
            elif not log:
                log.append(b)
            else:
                log.append(10 // 0)
                b, *rest = 0, 0, 0
            for b in (1, 0, 2):
                log.append(1)
                assert a > b
            else:
                log.append((c := 1) + c)
        else:
            for b in (1, 0, 2):
                log.append(b)
            else:
                log.append([1, 2][(a - b)])
            if a > b:
                pass
        if not log:
            return (a - b)
    finally:
        a, b = b, a + 1
run(program)

def program(log, a, b, fuel):
    if b == 0:
        if b == 0:
            log.append(0)
            log.append(10 // b)
run(program)

def program(log, a, b, fuel):
    with Guard(a % 2 == 1):
        with Guard(not log):
            for b in range(1 % 4):
                a, b = b, a + 2
            log.append([1, 2][a])
        log.append(10 // 2)
    try:
        for b in range(b % 4):
            log.append(2)
            if not log:
                raise KeyError(2)
    except ZeroDivisionError:
        log.append(b)
run(program)

def program(log, a, b, fuel):
    try:
        for b in (1, 0, 2):
            log += [x + a for x in range(a % 3)]
            log.append(10 // 2)
        else:
            with Guard(b == 0):
                a, b = b, a + 1
            if b == 0:
                raise KeyError(a)
    except (LookupError, AssertionError):
        if a > b:
            a += 1
            match (a - b) % 3, b:
                case 0, _:
                    log.append('zero')
                case (1 | 2) as m, 0 if a:
                    log.append(m)
        if a > b:
            if not log:
                assert b == 0
                log += [x + a for x in range(1 % 3)]
            elif a % 2 == 1:
                log += [x + a for x in range(1 % 3)]
                a, b = b, a + 2
            else:
                assert a % 2 == 1
            try:
                log += [x + a for x in range(2 % 3)]
            except ZeroDivisionError:
                if b == 0:
                    return 1
                log.append(0)
        elif a > b:
            log.append(2)
            if a % 2 == 1:
                pass
        else:
            a += 1
    else:
        log.append((lambda k=1: k + b)())
        a, b = b, a + (a - b)
    finally:
        with Guard(a % 2 == 1):
            match (a - b) % 3, b:
                case 0, _:
                    log.append('zero')
                case (1 | 2) as m, 0 if a:
                    log.append(m)
            try:
                b, *rest = (a - b), a, b
            except ZeroDivisionError:
                log += [x + a for x in range(1 % 3)]
                if not log:
                    pass
        if a > b:
            log.append(a)
            log.append(a)
        elif a % 2 == 1:
            b, *rest = b, 2, 1
        else:
            try:
                if a > b:
                    raise KeyError(a)
            finally:
                a, b = b, a + b
                a += b
            a, b = b, a + a
    while (fuel := fuel - 1) > 0 and not log:
        try:
            log.append(10 // 2)
        except ZeroDivisionError:
            try:
                assert not log
            except (LookupError, AssertionError):
                log.append([1, 2][(a - b)])
            else:
                log += [x + a for x in range(0 % 3)]
                log += [x + a for x in range(1 % 3)]
            finally:
                log.append((a - b))
                log.append((lambda k=(a - b): k + b)())
    else:
        try:
            log += [x + a for x in range((a - b) % 3)]
        except (LookupError, AssertionError):
            log.append((c := 1) + c)
            log.append((lambda k=2: k + b)())
        else:
            a, b = b, a + 2
            log.append(10 // (a - b))
        finally:
            log.append((a - b))
        with Guard(a > b):
            log += [x + a for x in range(2 % 3)]
            while (fuel := fuel - 1) > 0 and a % 2 == 1:
                a += b
                log.append(b)
            else:
                log.append(b)
run(program)

def program(log, a, b, fuel):
    try:
        if not log:
            log.append([1, 2][1])
        if a > b:
            if not log:
                pass
            assert a % 2 == 1
    finally:
        try:
            log += [x + a for x in range((a - b) % 3)]
            if not log:
                raise KeyError(2)
        finally:
            for b in range(0 % 4):
                assert a % 2 == 1
                if b == 0:
                    return b
            try:
                a, b = b, a + 1
            except ZeroDivisionError:
                log.append([1, 2][2])
run(program)

def program(log, a, b, fuel):
    while (fuel := fuel - 1) > 0 and b == 0:
        log += [x + a for x in range(1 % 3)]
    else:
        if a > b:
            for b in range(1 % 4):
                log.append([1, 2][0])
                log.append((lambda k=a: k + b)())
            try:
                if not log:
                    pass
            except (LookupError, AssertionError):
                log.append(a)
            else:
                b, *rest = b, (a - b), 1
            finally:
                log.append(10 // (a - b))
                b, *rest = (a - b), 0, 2
        log.append(1)
run(program)

def program(log, a, b, fuel):
    try:
        if a % 2 == 1:
            log.append([1, 2][a])
        elif not log:
            log.append((c := (a - b)) + c)
        else:
            log.append([1, 2][1])
        if a % 2 == 1:
            raise KeyError(2)
    except (LookupError, AssertionError):
        log.append((c := (a - b)) + c)
    else:
        if not log:
            return (a - b)
        log.append((a - b))
    finally:
        try:
            log.append(a)
        except (LookupError, AssertionError):
            a += a
            if b == 0:
                raise KeyError(0)
        else:
            a += (a - b)
            log.append((lambda k=0: k + b)())
        finally:
            assert not log
            try:
                a += 1
            except (LookupError, AssertionError):
                log.append(10 // 2)
                a += (a - b)
            else:
                log.append([1, 2][2])
            finally:
                log += [x + a for x in range(a % 3)]
                if a % 2 == 1:
                    raise KeyError(b)
run(program)

def program(log, a, b, fuel):
    while (fuel := fuel - 1) > 0 and a > b:
        if a > b:
            return 1
    else:
        for b in (1, 0, 2):
            for b in (1, 0, 2):
                if a > b:
                    break
            else:
                b, *rest = 1, b, 0
        else:
            try:
                log.append(10 // 2)
            except (LookupError, AssertionError):
                log.append((c := 2) + c)
                log += [x + a for x in range(2 % 3)]
            else:
                log.append(10 // a)
            finally:
                if a % 2 == 1:
                    return a
    while (fuel := fuel - 1) > 0 and not log:
        if a % 2 == 1:
            log.append([1, 2][1])
            log.append((lambda k=a: k + b)())
    else:
        for b in range(2 % 4):
            if not log:
                break
run(program)

def program(log, a, b, fuel):
    for b in range(0 % 4):
        try:
            log.append(b)
        except ZeroDivisionError:
            assert a % 2 == 1
            try:
                log.append((lambda k=a: k + b)())
                b, *rest = 2, 0, (a - b)
            except (LookupError, AssertionError):
                a, b = b, a + (a - b)
                if b == 0:
                    continue
            else:
                if b == 0:
                    continue
                log.append((lambda k=1: k + b)())
            finally:
                if a % 2 == 1:
                    return a
        a += b
    if a > b:
        for b in range(2 % 4):
            for b in (1, 0, 2):
                if a % 2 == 1:
                    continue
                log.append((c := 2) + c)
            else:
                a, b = b, a + 0
        try:
            log.append(10 // a)
            try:
                a, b = b, a + 0
            except ZeroDivisionError:
                log += [x + a for x in range((a - b) % 3)]
        finally:
            log.append((c := a) + c)
            if not log:
                log.append((c := 1) + c)
                if a % 2 == 1:
                    return 2
            elif a % 2 == 1:
                b, *rest = a, 1, b
                log.append([1, 2][2])
            else:
                if a > b:
                    return a
                if a > b:
                    raise KeyError(b)
    elif b == 0:
        try:
            try:
                log.append([1, 2][b])
            except (LookupError, AssertionError):
                log += [x + a for x in range(1 % 3)]
                log.append((a - b))
            else:
                assert not log
            finally:
                b, *rest = 2, a, 0
        except (LookupError, AssertionError):
            while (fuel := fuel - 1) > 0 and a % 2 == 1:
                log += [x + a for x in range(0 % 3)]
                log.append(10 // b)
            else:
                b, *rest = 2, 0, 1
                if a % 2 == 1:
                    pass
            log.append(10 // 0)
        else:
            b, *rest = 0, b, 0
        finally:
            log.append((lambda k=1: k + b)())
            if b == 0:
                pass
        match 1 % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
    else:
        match b % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
run(program)

def program(log, a, b, fuel):
    with Guard(a > b):
        match 0 % 3, b:
            case 0, _:
                log.append('zero')
            case (1 | 2) as m, 0 if a:
                log.append(m)
        if b == 0:
            raise KeyError(a)
    while (fuel := fuel - 1) > 0 and a % 2 == 1:
        log.append((c := 2) + c)
    else:
        a, b = b, a + a
        log.append(0)
run(program)
