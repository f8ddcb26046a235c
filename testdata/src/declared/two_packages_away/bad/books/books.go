// Package books embeds the interface.
package books

import "example.com/cases/declared/two_packages_away/bad/ledger"

type Books struct{ ledger.Ledger }
