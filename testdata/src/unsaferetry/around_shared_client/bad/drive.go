// Package drive adds its own retry of a write to that of a shared client.
package drive

import (
	"time"

	"example.com/cases/unsaferetry/around_shared_client/bad/base"
)

func MakeDir(name string) (err error) {
	for range 2 {
		if _, err = base.Client.R().SetBody(name).Post("https://drive.example.com/folders"); err == nil { // want `POST /folders.*\b2\b.*loop in MakeDir`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
