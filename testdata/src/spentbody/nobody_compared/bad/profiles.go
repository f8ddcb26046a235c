// Package profiles is part of a tree that is reported: the shared client sends the same request again, and its caller gives it a body.
package profiles

import (
	"context"
	"net/http"
	"strings"

	"example.com/cases/spentbody/nobody_compared/bad/httpx"
)

type Service struct {
	base string
	doer *httpx.Doer
}

func New(base string) *Service { return &Service{base: base, doer: httpx.New()} }

func (s *Service) Save(ctx context.Context, id, doc string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPut, s.base+"/profiles/"+id, strings.NewReader(doc))
	if err != nil {
		return err
	}
	return s.doer.Do(req)
}
