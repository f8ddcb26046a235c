module example.com/parcels

go 1.27.0
