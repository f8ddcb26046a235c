// Package base holds the shared client.
package base

import (
	"time"

	"github.com/go-resty/resty/v2"
)

var Client = resty.New().SetTimeout(time.Second).SetRetryCount(3)
