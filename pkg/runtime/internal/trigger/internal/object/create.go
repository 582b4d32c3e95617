package object

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

const (
	// firingAnnotation tells a firing's own object from another of the same name.
	firingAnnotation = "millrace.dev/firing"
	// digestLength is 60 bits, so that a generated name that exists can be taken for the firing's own without a read.
	digestLength = 12
)

var (
	digestEncoding = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz")
	notInLabel     = regexp.MustCompile(`[^-_.A-Za-z0-9]+`)
)

// CreateOnce creates a firing's object unless it has already, and applies the policy.
// A retry, or a repeat after a crash, meets the same object again.
func (c *Client) CreateOnce(ctx context.Context, firing *trigger.Firing, object *unstructured.Unstructured) error {
	generated := object.GetName() == ""
	if generated {
		if object.GetGenerateName() == "" {
			return trigger.Rejected(errors.New("the object needs metadata.name or metadata.generateName"))
		}
		prefix := object.GetGenerateName()
		object.SetName(prefix[:min(len(prefix), validation.DNS1123LabelMaxLength-digestLength)] + c.digest(firing.Key))
	}
	// A parameter can take the name from chance or the clock.
	object.SetName(cmp.Or(firing.ObjectName, object.GetName()))
	target, err := c.Locate(ctx, object)
	if err != nil {
		return err
	}
	mark := c.digest(firing.Key)
	object.SetAnnotations(labels.Merge(object.GetAnnotations(), labels.Set{firingAnnotation: mark}))
	object.SetLabels(labels.Merge(object.GetLabels(), labels.Set{
		"events.argoproj.io/sensor":           labelValue(c.env.Sensor),
		"events.argoproj.io/trigger":          labelValue(c.env.Name),
		"events.argoproj.io/action-timestamp": strconv.FormatInt(time.Now().UnixMilli(), 10),
	}))
	return target.writeAndAwait(ctx, firing, func() error {
		err := target.createMarked(ctx, object, mark, generated)
		if refused := statusOf(err)/100 == 4; !refused {
			firing.ObjectName = object.GetName()
		}
		return err
	})
}

func (t *Target) createMarked(ctx context.Context, object *unstructured.Unstructured, mark string, generated bool) error {
	err := t.Create(ctx, object)
	exists := apierrors.IsAlreadyExists(err)
	if exists && generated {
		return nil
	}
	// The first object may have used up a quota or taken a port, and the server checks those before the name.
	if !exists && !apierrors.IsForbidden(err) && !apierrors.IsInvalid(err) {
		return err
	}
	stored, getErr := t.Get(ctx)
	switch {
	case getErr == nil && stored.GetAnnotations()[firingAnnotation] == mark:
		return nil
	case getErr != nil && exists:
		return fmt.Errorf("%w; to tell whether this firing made it: %w", err, getErr)
	case getErr != nil && apierrors.IsInvalid(err) && statusOf(getErr)/100 != 4, apierrors.IsTooManyRequests(getErr):
		// It is not known yet whether the object is invalid only because it exists.
		return getErr
	case exists && stored.GetDeletionTimestamp() == nil:
		// The name is taken for good. To wait would hold up other firings, and act whenever the other object happens to go.
		return trigger.Rejected(err)
	}
	return err
}

// digest is particular to the trigger and the parts. Changing it would repeat the creates in flight during an upgrade.
func (c *Client) digest(parts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q", c.env.Namespace, c.env.Sensor, c.env.Name, parts))
	return digestEncoding.EncodeToString(sum[:])[:digestLength]
}

// labelValue makes a label of a name, since a trigger's may be any text.
func labelValue(name string) string {
	name = notInLabel.ReplaceAllString(name, "-")
	return strings.Trim(name[:min(len(name), validation.LabelValueMaxLength)], "-_.")
}
