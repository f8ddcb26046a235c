package shop

import "time"

func init() { client.Timeout = time.Second }
