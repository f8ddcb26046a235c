// Package app is fine: the option applies the unit itself.
package app

import (
	"example.com/cases/timeoutbudget/option_without_unit/good2/api"
)

func Weather() *api.Client {
	return api.New(api.WithTimeout(30))
}
