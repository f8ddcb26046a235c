// Package gogithub uses go-github, before and after its constructor took options.
package gogithub

import (
	"context"
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
	github74 "github.com/google/go-github/v74/github"
	"github.com/google/go-github/v89/github"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Comment(ctx context.Context, client *github.Client, comment *github.IssueComment) error {
	return again(ctx, func() error {
		_, _, err := client.Issues.CreateComment(ctx, "acme", "shop", 1, comment) // want "unsaferetry: "
		return err
	})
}

func Read(ctx context.Context, client *github.Client) error {
	return again(ctx, func() error {
		_, _, err := client.Issues.Get(ctx, "acme", "shop", 1)
		return err
	})
}

func CommentWhenBusy(ctx context.Context, client *github.Client, comment *github.IssueComment) error {
	return again(ctx, func() error {
		_, resp, err := client.Issues.CreateComment(ctx, "acme", "shop", 1, comment)
		if resp != nil && resp.StatusCode == http.StatusTooManyRequests {
			return err
		}
		return retry.Unrecoverable(err)
	})
}

func Unbounded(token string) error {
	client := github74.NewClient(nil).WithAuthToken(token) // want "notimeout: "
	_, _, err := client.Users.Get(context.Background(), "")
	return err
}

func BoundedByClient(token string) error {
	client := github74.NewClient(&http.Client{Timeout: time.Second}).WithAuthToken(token)
	_, _, err := client.Users.Get(context.Background(), "")
	return err
}

func BoundedByOption(token string) error {
	client, err := github.NewClient(github.WithAuthToken(token), github.WithTimeout(time.Second))
	if err != nil {
		return err
	}
	_, _, err = client.Users.Get(context.Background(), "")
	return err
}

type Tracker struct{ client *github74.Client }

func (t *Tracker) Connect(host string) (err error) {
	shared := &http.Client{} // want "notimeout: "
	if host == "" {
		t.client = github74.NewClient(shared)
	} else {
		t.client, err = github74.NewEnterpriseClient(host, host, shared)
	}
	return err
}

func (t *Tracker) Open(issue *github74.IssueRequest) error {
	_, _, err := t.client.Issues.Create(context.Background(), "acme", "shop", issue)
	return err
}
