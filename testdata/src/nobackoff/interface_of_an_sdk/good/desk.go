// Package desk is silent: a service of the project's own may run in this process.
package desk

import "context"

type LabelService interface {
	Void(ctx context.Context, id string) error
}

func Void(ctx context.Context, labels LabelService, id string) (err error) {
	for range 3 {
		if err = labels.Void(ctx, id); err == nil {
			break
		}
	}
	return err
}
