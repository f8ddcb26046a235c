// Package orders places orders through whatever sends its requests.
package orders

import "time"

type Sender interface {
	Send(method, path string) error
}

func Place(s Sender) (err error) {
	for range 3 {
		if err = s.Send("PUT", "/orders"); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
