package eventbuscontroller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
)

// madeForAnnotation is on the claims that we make. It holds the UID of the StatefulSet that was there, if any. While that
// one is on emptyDir, nothing has been written to the claim.
const madeForAnnotation = "millrace.dev/made-for"

// storage is where a bus's events are, and what they could be on.
type storage struct {
	// set is nil if there is none.
	set *appsv1.StatefulSet
	// claims has none that is being deleted.
	claims       []*corev1.PersistentVolumeClaim
	pods         []*corev1.Pod
	defaultClass string
}

func (c *busController) readStorage(ctx context.Context, p parts, set *appsv1.StatefulSet) storage {
	key := cluster.OwnerKey(Name, p.owner.GetNamespace(), p.owner.GetName())
	st := storage{set: set, pods: c.cluster.Pods().List(ctx, cluster.ByOwner, key)}
	st.claims = slices.DeleteFunc(c.cluster.BusClaims().List(ctx, cluster.ByOwner, key), func(claim *corev1.PersistentVolumeClaim) bool {
		return claim.DeletionTimestamp != nil || !p.isClaimName(claim.Name)
	})
	// Of several defaults, Kubernetes takes the newest.
	if defaults := c.cluster.StorageClasses().List(ctx, cluster.ByDefault, "true"); len(defaults) > 0 {
		st.defaultClass = slices.MaxFunc(defaults, func(a, b *storagev1.StorageClass) int {
			return a.CreationTimestamp.Compare(b.CreationTimestamp.Time)
		}).Name
	}
	return st
}

// template returns the StatefulSet's claim template, or nil.
func (st storage) template() *corev1.PersistentVolumeClaimSpec {
	if st.set == nil || len(st.set.Spec.VolumeClaimTemplates) == 0 {
		return nil
	}
	return &st.set.Spec.VolumeClaimTemplates[0].Spec
}

func (st storage) isOnEmptyDir() bool { return st.set != nil && st.template() == nil }

// neverStarted reports whether the servers still wait for their first volume, so that nothing is stored.
func (st storage) neverStarted() bool {
	return st.template() != nil && st.set.Annotations[podAnnotation] != "" && st.set.Status.ReadyReplicas == 0 &&
		!slices.ContainsFunc(st.claims, func(claim *corev1.PersistentVolumeClaim) bool { return claim.Spec.VolumeName != "" }) &&
		!slices.ContainsFunc(st.pods, func(pod *corev1.Pod) bool { return pod.Spec.NodeName != "" })
}

// wantedClaim returns what a new claim asks for, or nil for a bus that runs on emptyDir. One that has claims keeps them.
func (st storage) wantedClaim(p parts) *corev1.PersistentVolumeClaimSpec {
	asked := *resource.NewQuantity(p.Server.VolumeBytes, resource.BinarySI)
	fitted := asked
	if p.Persistence == nil || p.Persistence.VolumeSize == nil {
		fitted = p.limits.FitClaim(asked)
	}
	size := corev1.ResourceList{corev1.ResourceStorage: fitted}
	if has := st.template(); has != nil && !st.neverStarted() {
		spec := has.DeepCopy()
		if p.Persistence != nil && fitted.Equal(asked) { // A LimitRange resizes no volume that exists.
			spec.Resources.Requests = size
		}
		return spec
	}
	if p.Persistence == nil && st.defaultClass == "" && (st.isOnEmptyDir() || st.set == nil && len(st.claims) == 0) {
		return nil
	}
	written := ptr.Deref(p.Persistence, eventsv1alpha1.Persistence{})
	return &corev1.PersistentVolumeClaimSpec{
		AccessModes:      []corev1.PersistentVolumeAccessMode{cmp.Or(written.AccessMode, corev1.ReadWriteOnce)},
		StorageClassName: written.StorageClassName,
		VolumeMode:       new(corev1.PersistentVolumeFilesystem),
		Resources:        corev1.VolumeResourceRequirements{Requests: size},
	}
}

// isSpare reports whether nothing is stored on a claim, and it is not what the bus wants now.
func (st storage) isSpare(claim *corev1.PersistentVolumeClaim, wanted *corev1.PersistentVolumeClaimSpec) bool {
	madeFor, isOurs := claim.Annotations[madeForAnnotation]
	awaitsNewVolume := claim.Spec.VolumeName == "" && claim.Spec.Selector == nil && claim.Spec.DataSource == nil && claim.Spec.DataSourceRef == nil
	if !awaitsNewVolume && (!isOurs || !st.isOnEmptyDir() || madeFor != string(st.set.UID)) {
		return false
	}
	if wanted == nil {
		return true
	}
	class := ptr.Deref(wanted.StorageClassName, st.defaultClass)
	return class != "" && ptr.Deref(claim.Spec.StorageClassName, class) != class ||
		!slices.Equal(claim.Spec.AccessModes, wanted.AccessModes) || !sizeOf(&claim.Spec).Equal(sizeOf(wanted))
}

func sizeOf(claim *corev1.PersistentVolumeClaimSpec) resource.Quantity {
	return claim.Resources.Requests[corev1.ResourceStorage]
}

// claim returns a server's, or nil.
func (st storage) claim(p parts, server int) *corev1.PersistentVolumeClaim {
	return byName(st.claims, p.claimName(server))
}

func byName[T metav1.Object](objects []T, name string) (found T) {
	if i := slices.IndexFunc(objects, func(object T) bool { return object.GetName() == name }); i >= 0 {
		found = objects[i]
	}
	return found
}

// manageClaims makes the claims before the StatefulSet would, since only then can status say why one is refused.
// It notes in s what keeps a server from its volume, and that never keeps the rest of the bus from being managed.
func (c *busController) manageClaims(ctx context.Context, p parts, st *storage, s *state) error {
	client := c.cluster.Kube.CoreV1().PersistentVolumeClaims(p.owner.GetNamespace())
	var errs []error
	// A StatefulSet with a template would make the claim again at once, in its old form.
	if st.template() == nil {
		st.claims = slices.DeleteFunc(st.claims, func(claim *corev1.PersistentVolumeClaim) bool {
			if !st.isSpare(claim, p.claim) {
				return false
			}
			unchanged := &metav1.Preconditions{UID: &claim.UID, ResourceVersion: &claim.ResourceVersion}
			if err := client.Delete(ctx, claim.Name, metav1.DeleteOptions{Preconditions: unchanged}); !owned.IsDeleted(err) {
				errs = append(errs, err)
			}
			return true
		})
	}
	for server := 0; p.claim != nil && server < int(p.Servers); server++ {
		claim := st.claim(p, server)
		if claim == nil {
			var err error
			if claim, err = client.Create(ctx, p.newClaim(server, st.set), metav1.CreateOptions{}); err != nil {
				if apierrors.IsAlreadyExists(err) {
					// It is being deleted, or lacks the bus's labels.
					continue
				} else if !controller.IsPassing(err) {
					s.claimRefusal = cmp.Or(s.claimRefusal, fmt.Sprintf("pvc/%s cannot be made: %.400v", p.claimName(server), err))
				}
				errs = append(errs, err)
				continue
			}
			c.cluster.BusClaims().Wrote(claim)
			st.claims = append(st.claims, claim)
		}
		if claim.Status.Phase == corev1.ClaimBound {
			errs = append(errs, c.grow(ctx, p, *st, claim, s.findings.At(p.Field).Field("persistence.volumeSize")))
		} else {
			s.unboundClaim = cmp.Or(s.unboundClaim, c.whyUnbound(ctx, claim))
		}
	}
	return errors.Join(errs...)
}

func (p parts) newClaim(server int, set *appsv1.StatefulSet) *corev1.PersistentVolumeClaim {
	meta := p.identity("")
	meta.Name, meta.OwnerReferences = p.claimName(server), nil
	meta.Annotations = map[string]string{madeForAnnotation: string(ptr.Deref(set, appsv1.StatefulSet{}).UID)}
	return &corev1.PersistentVolumeClaim{ObjectMeta: *meta, Spec: *p.claim}
}

func (c *busController) whyUnbound(ctx context.Context, claim *corev1.PersistentVolumeClaim) string {
	class := ptr.Deref(claim.Spec.StorageClassName, "")
	if _, exists := c.cluster.StorageClasses().Get(ctx, "", class); !exists && class != "" {
		return fmt.Sprintf("pvc/%s is not bound, and there is no StorageClass %s; make it, or set persistence.storageClassName", claim.Name, class)
	}
	return fmt.Sprintf("pvc/%s is not bound; if this lasts, see its events, or set another persistence.storageClassName", claim.Name)
}

// grow raises a bound claim to the written size, and warns until its volume has followed.
func (c *busController) grow(ctx context.Context, p parts, st storage, claim *corev1.PersistentVolumeClaim, at check.At) error {
	wanted, asked, has := sizeOf(p.claim), sizeOf(&claim.Spec), claim.Status.Capacity[corev1.ResourceStorage]
	class, exists := c.cluster.StorageClasses().Get(ctx, "", ptr.Deref(claim.Spec.StorageClassName, ""))
	switch {
	case p.Persistence == nil:
	case wanted.Cmp(has) <= 0:
		// Someone may have grown a claim by hand, so only a size below the first one is an attempt to shrink.
		if first := st.template(); first != nil && wanted.Cmp(sizeOf(first)) < 0 && wanted.Cmp(asked) < 0 {
			at.Warn("is %s, but pvc/%s keeps %s, since a volume cannot shrink", &wanted, claim.Name, &has)
		}
	case wanted.Cmp(asked) <= 0:
		at.Warn("pvc/%s is growing from %s to %s; if this lasts, see its events", claim.Name, &has, &asked)
	case !exists || !ptr.Deref(class.AllowVolumeExpansion, false):
		at.Warn("is %s, but pvc/%s keeps %s; set allowVolumeExpansion in its StorageClass", &wanted, claim.Name, &has)
	default:
		patch := fmt.Appendf(nil, `{"spec": {"resources": {"requests": {"storage": %q}}}}`, &wanted)
		grown, err := c.cluster.Kube.CoreV1().PersistentVolumeClaims(claim.Namespace).Patch(ctx, claim.Name, types.MergePatchType, patch, metav1.PatchOptions{})
		if err != nil {
			at.Warn("is %s, but pvc/%s cannot grow: %.400v", &wanted, claim.Name, err)
			return err
		}
		c.cluster.BusClaims().Wrote(grown)
		return c.grow(ctx, p, st, grown, at)
	}
	return nil
}

// hasOutdatedTemplate reports whether a StatefulSet that has stored nothing asks for other claims than the spec.
func (st storage) hasOutdatedTemplate(p parts) bool {
	return st.neverStarted() && !equality.Semantic.DeepEqual(st.template(), p.claim)
}
