// Package clones goes on until enough have worked.
package clones

import (
	"net/http"
	"strconv"
)

type Cloner struct {
	client *http.Client
	serial int
}

func (c *Cloner) Make(count int) (errs []error) {
	for i := 0; i < count && len(errs) < 3; { // want `GET /names/… is tried up to 3 times by the loop in`
		if _, err := c.client.Get("https://vm.example.com/names/" + strconv.Itoa(c.serial)); err != nil {
			errs = append(errs, err)
			continue
		}
		c.serial++
		i++
	}
	return errs
}
