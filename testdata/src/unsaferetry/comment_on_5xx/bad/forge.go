// Package forge reports build results on pull requests.
//
// The forge can store a comment and still answer 500, so each round of the
// backoff adds another copy.
//
// Report (TypeScript): https://github.com/probot/probot/issues/921
package forge

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

var schedule = wait.Backoff{Steps: 4, Duration: time.Second, Factor: 2, Jitter: 0.1}

type Reporter struct {
	Repo string
	HTTP *http.Client
}

func (r *Reporter) Comment(ctx context.Context, pr int, text string) error {
	target := fmt.Sprintf("%s/issues/%d/comments", r.Repo, pr)
	return wait.ExponentialBackoffWithContext(ctx, schedule, func(ctx context.Context) (bool, error) {
		code, err := r.call(ctx, http.MethodPost, target, text) // want `POST /issues/…/comments.*\b4\b.*wait\.ExponentialBackoffWithContext`
		switch {
		case err != nil, code >= 500:
			return false, nil
		case code >= 400:
			return false, fmt.Errorf("comment refused: %d", code)
		}
		return true, nil
	})
}

func (r *Reporter) call(ctx context.Context, method, target, body string) (int, error) {
	req, err := http.NewRequestWithContext(ctx, method, target, strings.NewReader(body))
	if err != nil {
		return 0, err
	}
	resp, err := r.HTTP.Do(req)
	if err != nil {
		return 0, err
	}
	resp.Body.Close()
	return resp.StatusCode, nil
}
