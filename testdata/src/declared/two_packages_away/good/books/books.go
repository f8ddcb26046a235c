// Package books embeds the interface.
package books

import "example.com/cases/declared/two_packages_away/good/ledger"

type Books struct{ ledger.Ledger }
