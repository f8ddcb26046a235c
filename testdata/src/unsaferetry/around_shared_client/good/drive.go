// Package drive adds its own retry to a write that is safe to repeat.
package drive

import (
	"time"

	"example.com/cases/unsaferetry/around_shared_client/good/base"
)

func MakeDir(name string) (err error) {
	for range 2 {
		if _, err = base.Client.R().SetBody(name).Put("https://drive.example.com/folders"); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
