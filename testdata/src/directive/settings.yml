# An ignore is judged by what the other rules report.
checks: [default]
