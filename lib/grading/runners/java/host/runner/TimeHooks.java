package cs1labs.runner;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;

/** The JDK's ways to tell the time, on the run's clock: see `Patcher`. */
public final class TimeHooks {
  private TimeHooks() {}

  private static final class RunClock extends java.time.Clock {
    private final ZoneId zone;

    RunClock(ZoneId zone) {
      this.zone = zone;
    }

    @Override
    public ZoneId getZone() {
      return zone;
    }

    @Override
    public java.time.Clock withZone(ZoneId other) {
      return new RunClock(other);
    }

    @Override
    public Instant instant() {
      return Instant.ofEpochSecond(0, Hooks.nanoTime());
    }
  }

  public static java.time.Clock systemUTCClock() {
    return new RunClock(ZoneOffset.UTC);
  }

  public static java.time.Clock systemDefaultZoneClock() {
    return systemUTCClock();
  }

  public static Instant nowInstant() {
    return systemUTCClock().instant();
  }

  public static LocalDate nowLocalDate() {
    return LocalDate.now(systemUTCClock());
  }

  public static LocalTime nowLocalTime() {
    return LocalTime.now(systemUTCClock());
  }

  public static LocalDateTime nowLocalDateTime() {
    return LocalDateTime.now(systemUTCClock());
  }

  public static OffsetDateTime nowOffsetDateTime() {
    return OffsetDateTime.now(systemUTCClock());
  }

  public static ZonedDateTime nowZonedDateTime() {
    return ZonedDateTime.now(systemUTCClock());
  }

  public static Calendar getInstanceCalendar() {
    Calendar calendar = Calendar.getInstance();
    calendar.setTimeInMillis(Hooks.currentTimeMillis());
    return calendar;
  }
}
