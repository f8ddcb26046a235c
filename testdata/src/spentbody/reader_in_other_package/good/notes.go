// Package notes is silent: the fault is the helper's, and its own package has had the finding.
package notes

import (
	"strings"

	"example.com/cases/spentbody/reader_in_other_package/bad/store"
)

func Save(text string) error {
	return store.Put("https://files.example.com/notes/today", strings.NewReader(text))
}
