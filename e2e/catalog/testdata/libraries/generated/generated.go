// Package generated uses the generated clients of gorm and of Google's APIs.
package generated

import (
	"context"
	"errors"
	"time"

	"github.com/avast/retry-go/v4"
	"google.golang.org/api/googleapi"
	"google.golang.org/api/tasks/v1"
	"gorm.io/gen"
)

type tags struct{ gen.DO }

func Clear(query *tags) (err error) {
	for range 3 { // want "nobackoff: query.Delete"
		if _, err = query.Delete(); err == nil {
			break
		}
	}
	return err
}

func Lists(service *tasks.Service) *tasks.TaskLists {
	for { // want "endlessretry: .*TasklistsListCall.Do" "nojitter: "
		if lists, err := service.Tasklists.List().Do(); err == nil {
			return lists
		}
		time.Sleep(time.Second)
	}
}

// ListsUntil ends with its context.
func ListsUntil(ctx context.Context, service *tasks.Service) (*tasks.TaskLists, error) {
	for { // want "nobackoff: "
		if lists, err := service.Tasklists.List().Context(ctx).Do(); err == nil || ctx.Err() != nil {
			return lists, err
		}
	}
}

func BadRequest(ctx context.Context, service *tasks.Service) error {
	return retry.Do(func() error { // want "blindretry: .*even after 400,"
		_, err := service.Tasklists.List().Context(ctx).Do()
		return err
	}, retry.Context(ctx), retry.RetryIf(func(err error) bool {
		answer, ok := errors.AsType[*googleapi.Error](err)
		return ok && (answer.Code == 400 || answer.Code >= 500)
	}))
}

// Throttled is silent: it repeats only what can heal.
func Throttled(ctx context.Context, service *tasks.Service) error {
	return retry.Do(func() error {
		_, err := service.Tasklists.List().Context(ctx).Do()
		return err
	}, retry.Context(ctx), retry.RetryIf(func(err error) bool {
		answer, ok := errors.AsType[*googleapi.Error](err)
		return ok && (answer.Code == 429 || answer.Code >= 500)
	}))
}
