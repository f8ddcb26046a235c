// Package profiles has nothing to mend.
package profiles

import (
	"bytes"
	"net/http"

	"example.com/cases/spentbody/helper_and_importer/bad/web"
)

func Save(doc []byte) (*http.Response, error) {
	req, err := http.NewRequest(http.MethodPut, "https://api.example.com/profile", bytes.NewReader(doc))
	if err != nil {
		return nil, err
	}
	return web.Do(req)
}
