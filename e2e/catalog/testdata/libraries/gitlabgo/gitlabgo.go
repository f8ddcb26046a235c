// Package gitlabgo uses the GitLab SDK.
package gitlabgo

import (
	"context"
	"math/rand/v2"
	"net/http"
	"time"

	gitlab "gitlab.com/gitlab-org/api/client-go"
)

var (
	web       = &http.Client{Timeout: time.Minute}
	stock, _  = gitlab.NewClient("token", gitlab.WithHTTPClient(web))
	twice, _  = gitlab.NewClient("token", gitlab.WithHTTPClient(web), gitlab.WithCustomRetryMax(1))
	single, _ = gitlab.NewClient("token", gitlab.WithHTTPClient(web), gitlab.WithoutRetries())
)

func again(ctx context.Context, attempt func() error) (err error) {
	for n := range 3 {
		if err = attempt(); err == nil || n == 2 {
			break
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(rand.N(time.Second << n)):
		}
	}
	return err
}

func Storm(ctx context.Context, project string) error {
	return again(ctx, func() error {
		_, _, err := stock.Projects.GetProject(project, nil, gitlab.WithContext(ctx)) // want "retrystorm: .*3 × 6 = 18.*GitLab SDK"
		return err
	})
}

func SmallerStorm(ctx context.Context, project string) error {
	return again(ctx, func() error {
		_, _, err := twice.Projects.GetProject(project, nil, gitlab.WithContext(ctx)) // want "retrystorm: .*3 × 2 = 6"
		return err
	})
}

func OneLayer(ctx context.Context, project string) error {
	return again(ctx, func() error {
		_, _, err := single.Projects.GetProject(project, nil, gitlab.WithContext(ctx))
		return err
	})
}

func DeadlineLost(ctx context.Context, project string) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	if _, _, err := single.Projects.GetProject(project, nil, gitlab.WithContext(ctx)); err != nil {
		return err
	}
	_, _, err := single.Branches.ListBranches(project, nil, gitlab.WithContext(context.Background())) // want "lostdeadline: .*ListBranches"
	return err
}

func DeadlineKept(ctx context.Context, project string) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	_, _, err := single.Branches.ListBranches(project, nil, gitlab.WithContext(ctx))
	return err
}

func StockClientWithNoContext(token, project string) error {
	client, err := gitlab.NewClient(token) // want "notimeout: .*GetProject"
	if err != nil {
		return err
	}
	_, _, err = client.Projects.GetProject(project, nil)
	return err
}

func Notes(ctx context.Context, project, key string, parts []string) {
	for _, part := range parts {
		note := &gitlab.CreateIssueNoteOptions{Body: &part}
		single.Notes.CreateIssueNote(project, 1, note, gitlab.WithContext(ctx), gitlab.WithHeader("Idempotency-Key", key)) // want "keyscope: .*stays the same for every item"
	}
}

// KeyedNote is silent: an option gives the request a key.
func KeyedNote(ctx context.Context, project, key string, note *gitlab.CreateIssueNoteOptions) error {
	return again(ctx, func() error {
		_, _, err := single.Notes.CreateIssueNote(project, 1, note, gitlab.WithContext(ctx), gitlab.WithHeader("Idempotency-Key", key))
		return err
	})
}
