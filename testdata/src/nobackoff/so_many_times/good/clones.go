// Package clones is silent: a failure uses up a round just as a success does.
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
	for i := 0; i < count; i++ {
		if _, err := c.client.Get("https://vm.example.com/names/" + strconv.Itoa(c.serial)); err != nil {
			errs = append(errs, err)
			continue
		}
		c.serial++
	}
	return errs
}
