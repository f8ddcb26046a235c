module example.com/checkout

go 1.27.0

require github.com/sony/gobreaker/v2 v2.4.0
