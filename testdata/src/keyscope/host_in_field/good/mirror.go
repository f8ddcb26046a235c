// Package mirror is silent: the key names the file too.
package mirror

import (
	"net/http"
	"os"
	"strings"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

type Mirror struct{ host string }

func New() *Mirror {
	host, _ := os.Hostname()
	return &Mirror{host: host}
}

func (m *Mirror) Cancel(file string) error {
	req, err := http.NewRequest(http.MethodPost, "https://ach.example.com/cancellations", strings.NewReader(file))
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", "cancel-"+m.host+file)
	_, err = client.Do(req)
	return err
}
