// Package app passes a bare 30 to an option that takes a duration.
package app

import (
	"example.com/cases/timeoutbudget/option_without_unit/bad/api"
)

func Weather() *api.Client {
	return api.New(api.WithTimeout(30)) // want `\b30\b.*unit.*\b30ns`
}
