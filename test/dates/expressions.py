import calendar
import datetime as dt
from datetime import date, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

import pendulum
import pytz
from dateutil import parser, tz
from dateutil.relativedelta import relativedelta
from dateutil.rrule import DAILY, MONTHLY, rrule

PARIS = ZoneInfo("Europe/Paris")
NOON = datetime(2024, 3, 30, 12, 5, 9, 250)
SPRING = pendulum.datetime(2024, 3, 30, 12, tz="Europe/Paris")

# Each line below is an expression, whose `str` is recorded.
timedelta(days=1, hours=2.5, minutes=-7, milliseconds=3)
timedelta(1, 2, 3, 4, 5, 6, 7)
timedelta(hours=-2)
repr(timedelta(hours=-2)), repr(timedelta())
timedelta(microseconds=2.5), timedelta(microseconds=3.5), timedelta(days=0.1), timedelta(seconds=-0.3)
timedelta(minutes=-1).days, timedelta(minutes=-1).seconds, timedelta(minutes=90).total_seconds()
timedelta(hours=1) * 2.5, 3 * timedelta(days=1), timedelta(hours=1) / 7, timedelta(hours=1) // 7
timedelta(days=1) / timedelta(hours=5), timedelta(days=-1) // timedelta(hours=5), timedelta(days=1) % timedelta(hours=5)
-timedelta(days=2), abs(timedelta(days=-2)), bool(timedelta()), timedelta(hours=24) == timedelta(1), timedelta(1) > timedelta()
timedelta(1) == 1, timedelta(1) != timedelta(1), len({timedelta(1), timedelta(hours=24)})
date(2024, 2, 29)
date(2023, 2, 29)
datetime(2024, 1, 1, 24)
date(2024, 1, 31) + timedelta(days=30, hours=23)
date(2024, 1, 31) - timedelta(hours=1)
date(2024, 1, 31) + timedelta(hours=-1)
date(2024, 3, 1) - date(2023, 3, 1)
date(2024, 3, 1).weekday(), date(2024, 3, 3).isoweekday(), tuple(date(2021, 1, 3).isocalendar()), date(2024, 3, 1).toordinal()
date.fromordinal(738946).isoformat(), date.fromisoformat("2024-05-06").day, date.max.year, date(2024, 1, 1).replace(month=6).month
date.max + timedelta(1)
date(2024, 1, 1) < date(2024, 1, 2), date(2024, 1, 1) == datetime(2024, 1, 1), isinstance(NOON, date)
[str(day) for day in sorted({date(2024, 2, 1), date(2023, 1, 1), date(2024, 2, 1)})]
NOON
NOON.isoformat(), NOON.isoformat(" ", "minutes"), NOON.isoformat(timespec="milliseconds"), str(NOON.date()), str(NOON.time())
NOON.strftime("%Y %y %m %B %b %d %e %j %A %a %u %w %U %W %G %V %H %I %p %M %S %f %z%Z %% %-d %-m")
NOON.strftime("%F %T %R %D %x %X %c")
f"load_{NOON:%Y%m%d}_{NOON}_{date(2024, 1, 2)}", "{:%H}".format(NOON), "%s" % NOON
NOON.replace(hour=0, microsecond=0, tzinfo=timezone.utc)
NOON - datetime(2024, 1, 1)
NOON < datetime(2024, 1, 1, tzinfo=dt.UTC)
NOON == NOON.replace(tzinfo=dt.UTC)
datetime.combine(date(2024, 1, 2), time(3, 4), PARIS)
datetime.combine(NOON, datetime.min.time())
time(6, 30).isoformat(), str(time.max), time(6) < time(7), time.fromisoformat("06:30").minute
datetime.strptime("2024-1-5 7:03", "%Y-%m-%d %H:%M")
datetime.strptime("05 march 99 +0530", "%d %B %y %z")
datetime.strptime("20240105", "%Y%m%d")
datetime.strptime("2024-01-05x", "%Y-%m-%d")
datetime.fromisoformat("2024-01-05T07:03:04.5Z")
datetime.fromisoformat("2024-01-05 07:03-03:30").timestamp()
datetime.fromtimestamp(1711846800.5, PARIS)
datetime(2024, 3, 30, 12, tzinfo=PARIS) + timedelta(days=1)
datetime(2024, 3, 31, 12, tzinfo=PARIS) - datetime(2024, 3, 30, 12, tzinfo=PARIS)
datetime(2024, 3, 31, 12, tzinfo=PARIS) - datetime(2024, 3, 30, 12, tzinfo=dt.UTC)
datetime(2024, 3, 31, 2, 30, tzinfo=PARIS)
datetime(2024, 3, 31, 2, 30, tzinfo=PARIS, fold=1)
datetime(2024, 10, 27, 2, 30, tzinfo=PARIS)
datetime(2024, 10, 27, 1, 30, tzinfo=dt.UTC).astimezone(PARIS)
datetime(2024, 7, 1, tzinfo=timezone(timedelta(hours=-3))).utcoffset()
str(timezone.utc), str(timezone(timedelta(hours=2))), str(PARIS), PARIS.key, NOON.tzinfo
datetime(2024, 7, 1, tzinfo=pytz.timezone("America/New_York"))
pytz.timezone("America/New_York").localize(datetime(2024, 3, 9, 12)) + timedelta(days=1)
pytz.timezone("America/New_York").localize(datetime(2024, 11, 3, 1, 30))
pytz.timezone("America/New_York").localize(datetime(2024, 3, 10, 2, 30))
datetime(2024, 7, 1, tzinfo=pytz.utc).astimezone(pytz.timezone("Asia/Kolkata"))
datetime(2024, 7, 1, tzinfo=tz.gettz("Europe/London")).astimezone(tz.tzutc())
parser.parse("2024-07-01T10:00:00+02:00")
date(2024, 1, 31) + relativedelta(months=1)
date(2024, 1, 15) - relativedelta(years=1, months=2, days=20)
date(2024, 2, 10) + relativedelta(day=31)
date(2024, 2, 10) + relativedelta(hours=3)
NOON + relativedelta(months=-1, day=1, hour=0, weeks=1)
NOON + 2 * relativedelta(months=3) + relativedelta(year=2020, month=2)
SPRING
SPRING + timedelta(days=1)
SPRING.add(days=1)
SPRING.add(hours=24)
SPRING + pendulum.duration(days=1)
SPRING.add(days=2) - pendulum.duration(days=2)
SPRING + pendulum.duration(months=1, hours=2)
SPRING.add(days=1) + relativedelta(days=-1)
SPRING.subtract(years=1, months=1, weeks=1, minutes=1)
(SPRING.add(days=1) - SPRING).total_seconds(), (SPRING.add(days=3) - SPRING).in_hours()
[str(SPRING.start_of(unit)) for unit in ["hour", "day", "week", "month", "year"]]
[str(SPRING.end_of(unit)) for unit in ["hour", "day", "week", "month", "year"]]
SPRING.date().end_of("month")
SPRING.at(6, 30).on(2024, 7, 1)
SPRING.set(day=31, hour=2, minute=30)
SPRING.replace(hour=1).in_timezone("UTC").to_iso8601_string()
SPRING.format("YYYY-MM-DD[T]HH:mm:ssZ, ddd D MMM YY h A"), SPRING.to_date_string(), SPRING.to_datetime_string()
int(SPRING.day_of_week), SPRING.day_of_year, SPRING.week_of_year, SPRING.quarter, SPRING.days_in_month, SPRING.int_timestamp
SPRING.timezone_name, SPRING.tz.name, isinstance(SPRING, datetime), str(SPRING.naive())
pendulum.datetime(2024, 1, 1)
pendulum.datetime(year=2024, month=1, day=1, tz=None)
pendulum.datetime(2024, 1, 1, tz=-3.5)
pendulum.datetime(2024, 3, 31, 2, 30, tz=PARIS)
pendulum.datetime(2024, 10, 27, 2, 30, tz=pendulum.timezone("Europe/Paris"))
pendulum.DateTime(2024, 1, 1, tzinfo=pendulum.UTC)
datetime(2024, 7, 1, tzinfo=pendulum.timezone("Asia/Tokyo"))
pendulum.parse("2024-07-01")
pendulum.parse("2024-07-01 08:00", tz="Europe/Paris")
pendulum.instance(NOON)
pendulum.from_timestamp(0, tz="Asia/Tokyo")
pendulum.timezone("Asia/Tokyo").convert(NOON)
pendulum.duration(hours=1, minutes=30).total_seconds(), pendulum.duration(weeks=2).days, pendulum.duration(years=1).days
calendar.monthrange(2024, 2)[1], int(calendar.monthrange(2024, 2)[0]), calendar.isleap(1900), int(calendar.weekday(2024, 3, 30))
list(calendar.day_abbr), calendar.month_name[3], calendar.day_name[-1]
[str(each) for each in pendulum.interval(pendulum.datetime(2024, 1, 31), pendulum.datetime(2024, 4, 30)).range("months")]
[str(each) for each in pendulum.interval(date(2024, 1, 5), date(2024, 1, 1)).range("days", 2)]
[str(each) for each in SPRING.add(days=2) - SPRING], (SPRING.add(days=2) - SPRING).in_hours()
[str(each) for each in rrule(MONTHLY, dtstart=date(2024, 1, 31), until=date(2024, 5, 31))]
[str(each) for each in rrule(DAILY, dtstart=NOON, interval=2, count=3)]
[str(each) for each in rrule(DAILY, dtstart=SPRING, count=3)]
