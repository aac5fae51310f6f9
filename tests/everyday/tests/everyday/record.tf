resource "everyday_record" "a" {
  name        = "a"
  ip          = "0:0:0:0:0:0:0:1"
  v4          = "192.0.2.1"
  v6          = ["2001:DB8::0:1"]
  socket      = "[2001:DB8::0:1]:080"
  path        = "logs//today/"
  letter      = ";"
  boxed       = "b"
  shared      = "s"
  cow         = "c"
  duration    = "90s"
  system_time = "2030-01-31T14:00:00.50+02:00"
  port        = 443
  step        = -1
  queue       = ["0.5h", "1000ms"]
  pair        = ["::0", "::0:1"]
  object      = "{ \"b\": 1, \"a\": [] }"
  uuid        = "3F2B8C1E7A4D4E599C065D1F0B7A2E64"
  url         = "HTTP://Example.com:80"
  routes      = { "FD00:0::/8" = "0::1" }
  peers       = ["0::2", "0::1"]
  timestamp   = "2030-01-31T07:00:00-05:00"
  date        = "2024-02-29"
  utc         = "2030-01-31T14:00:00+02:00"
  fixed       = "2030-01-31t14:00:00.000+02:00"
  day         = "2024-02-29"
  secret      = "hunter2"
  values      = { zones = toset(["b", "a"]), sizes = tolist([1, 0.1]), none = null, mixed = [true, "x", {}] }
  weekdays    = ["monday", "TUE"]
  tags        = { team = "db", tier = null }
  level       = "warning"
  owner       = "{0B9E4D72-61C5-4F38-A7D0-92E3C8F15B4A}"

  window {
    start = 1
    end   = 2
  }
}
