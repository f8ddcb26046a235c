// Package clientgo uses client-go.
package clientgo

import (
	"context"

	batch "k8s.io/api/batch/v1"
	core "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	meta "k8s.io/apimachinery/pkg/apis/meta/v1"
	typed "k8s.io/client-go/kubernetes/typed/batch/v1"
	typedcore "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/util/retry"
)

func Generated(jobs typed.JobInterface) error {
	job := &batch.Job{ObjectMeta: meta.ObjectMeta{GenerateName: "backup-"}}
	return retry.OnError(retry.DefaultBackoff, apierrors.IsServerTimeout, func() error {
		_, err := jobs.Create(context.TODO(), job, meta.CreateOptions{}) // want "unsaferetry: .*up to 4 times"
		return err
	})
}

// Event is silent: the cluster records events at best effort.
func Event(events typedcore.EventInterface) error {
	event := &core.Event{ObjectMeta: meta.ObjectMeta{GenerateName: "backup-"}}
	return retry.OnError(retry.DefaultBackoff, apierrors.IsServerTimeout, func() error {
		_, err := events.Create(context.TODO(), event, meta.CreateOptions{})
		return err
	})
}

func Named(jobs typed.JobInterface) error {
	job := &batch.Job{ObjectMeta: meta.ObjectMeta{Name: "backup"}}
	return retry.OnError(retry.DefaultBackoff, apierrors.IsServerTimeout, func() error {
		_, err := jobs.Create(context.TODO(), job, meta.CreateOptions{})
		return err
	})
}

func GeneratedWhenBusy(jobs typed.JobInterface) error {
	job := &batch.Job{ObjectMeta: meta.ObjectMeta{GenerateName: "backup-"}}
	return retry.OnError(retry.DefaultBackoff, apierrors.IsTooManyRequests, func() error {
		_, err := jobs.Create(context.TODO(), job, meta.CreateOptions{})
		return err
	})
}

// Unless is silent: it names the failures that end it, and no faulty request among those that it repeats.
func Unless(jobs typed.JobInterface) error {
	mayHeal := func(err error) bool {
		return !apierrors.IsNotFound(err) && !apierrors.IsForbidden(err) && !apierrors.IsUnauthorized(err)
	}
	return retry.OnError(retry.DefaultBackoff, mayHeal, func() error {
		_, err := jobs.Get(context.TODO(), "backup", meta.GetOptions{})
		return err
	})
}

func CompareAndSwap(ctx context.Context, jobs typed.JobInterface) error {
	return retry.RetryOnConflict(retry.DefaultRetry, func() error {
		job, err := jobs.Get(ctx, "backup", meta.GetOptions{})
		if err != nil {
			return err
		}
		job.Labels = nil
		_, err = jobs.Update(ctx, job, meta.UpdateOptions{})
		return err
	})
}

// A Backup is a custom resource, and BackupInterface its generated client.
type (
	Backup          struct{ meta.ObjectMeta }
	BackupInterface interface {
		Create(ctx context.Context, backup *Backup, opts meta.CreateOptions) (*Backup, error)
	}
)

func Custom(backups BackupInterface) error {
	backup := &Backup{meta.ObjectMeta{GenerateName: "nightly-"}}
	return retry.OnError(retry.DefaultBackoff, apierrors.IsServerTimeout, func() error {
		_, err := backups.Create(context.TODO(), backup, meta.CreateOptions{}) // want "unsaferetry: .*up to 4 times"
		return err
	})
}

// CustomNamed is silent: a second one of that name is refused.
func CustomNamed(backups BackupInterface) error {
	backup := &Backup{meta.ObjectMeta{Name: "nightly"}}
	return retry.OnError(retry.DefaultBackoff, apierrors.IsServerTimeout, func() error {
		_, err := backups.Create(context.TODO(), backup, meta.CreateOptions{})
		return err
	})
}
