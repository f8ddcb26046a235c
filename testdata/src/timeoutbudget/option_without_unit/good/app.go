// Package app is fine: the value has a unit.
package app

import (
	"time"

	"example.com/cases/timeoutbudget/option_without_unit/good/api"
)

func Weather() *api.Client {
	return api.New(api.WithTimeout(30 * time.Second))
}
