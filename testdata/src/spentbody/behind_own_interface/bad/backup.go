// Package backup uploads the same open file again.
package backup

import (
	"os"

	"example.com/cases/spentbody/behind_own_interface/bad/store"
	"github.com/avast/retry-go/v4"
)

func Upload(to store.Store, name string) error {
	file, err := os.CreateTemp("", name)
	if err != nil {
		return err
	}
	defer file.Close()
	return retry.Do(func() error {
		return to.Put(name, file) // want `POST /files/… is tried up to 10 times`
	})
}
