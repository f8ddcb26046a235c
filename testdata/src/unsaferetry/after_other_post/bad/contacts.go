// Package contacts signs in, and then posts a contact up to three times.
package contacts

import (
	"net/http"
	"net/url"
	"strings"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

type CRM struct{ TokenURL, ContactURL string }

func (c *CRM) SendContact(email string) (err error) {
	if _, err = client.PostForm(c.TokenURL, url.Values{"grant_type": {"client_credentials"}}); err != nil {
		return err
	}
	for range 3 {
		if _, err = client.Post(c.ContactURL, "text/plain", strings.NewReader(email)); err == nil { // want `tried up to 3 times`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
