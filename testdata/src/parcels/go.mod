module example.com/parcels

go 1.27.0

require google.golang.org/grpc v1.86.0
