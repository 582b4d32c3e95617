package eventbuscontroller

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

// A bus on emptyDir moves onto claims in these steps. Each follows from what is in the cluster, so a new operator goes on
// where the last one stopped.
//
//  1. Each server's container gets our image in place, which keeps its emptyDir.
//  2. A mover pod for each server mounts its claim, and checks that it can reach the server and has room for its store.
//  3. The StatefulSet is deleted without its pods, and made again with a claim template. It replaces no pod by itself.
//  4. One mover at a time copies its server's store, and the server's pod is deleted, to come back on the claim.
//
// So whatever is wrong with the claims shows in step 2, while the bus runs as before.

// stoppedContainerAnnotation is on a pod whose image we changed, and holds the ID of the container that ran until then.
const stoppedContainerAnnotation = "millrace.dev/stopped-container"

// move is a bus's pods, by ordinal. Those that do not exist are nil.
type move struct {
	parts
	storage

	servers, movers []*corev1.Pod
	// strays are movers that belong to no server.
	strays []*corev1.Pod
}

func (c *busController) readMove(ctx context.Context, p parts, st storage) move {
	m := move{parts: p, storage: st}
	movers := c.cluster.Pods().List(ctx, cluster.ByOwner, cluster.OwnerKey(cluster.MoverRole, p.owner.GetNamespace(), p.owner.GetName()))
	for i := range int(p.Servers) {
		m.servers, m.movers = append(m.servers, byName(st.pods, p.podName(i))), append(m.movers, byName(movers, p.moverName(i)))
	}
	m.strays = slices.DeleteFunc(movers, func(mover *corev1.Pod) bool { return slices.Contains(m.movers, mover) })
	return m
}

func usesEmptyDir(pod *corev1.Pod) bool {
	return pod != nil && slices.ContainsFunc(pod.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == emptyDirName && v.EmptyDir != nil })
}

// holdsEvents reports whether a server has an emptyDir that can still be copied.
func holdsEvents(pod *corev1.Pod) bool {
	return usesEmptyDir(pod) && pod.Spec.NodeName != "" && pod.DeletionTimestamp == nil && !cluster.HasPodEnded(pod)
}

// isUnderWay reports whether a server has yet to move onto the claim that the bus wants.
func (m move) isUnderWay() bool {
	return m.claimed() && (m.isOnEmptyDir() || slices.ContainsFunc(m.servers, usesEmptyDir))
}

func (m move) claimed() bool { return m.parts.claim != nil }

// isRolling reports whether Kubernetes is replacing the pods of a StatefulSet on emptyDir, or we are about to have it do so.
func (m move) isRolling() bool {
	if !m.isOnEmptyDir() {
		return false
	}
	status := m.set.Status
	return m.set.Annotations[podAnnotation] == "" || status.ObservedGeneration < m.set.Generation ||
		m.Servers > 1 && status.CurrentRevision != status.UpdateRevision
}

// isSettled reports whether a server is ready, and not merely still said to be.
func isSettled(pod *corev1.Pod) bool {
	return pod.DeletionTimestamp == nil && cluster.IsPodReady(pod) && !isRestarting(pod)
}

func isRestarting(pod *corev1.Pod) bool {
	stopped := pod.Annotations[stoppedContainerAnnotation]
	return stopped != "" && stopped == containerIDOf(pod)
}

func containerIDOf(pod *corev1.Pod) string {
	for _, container := range pod.Status.ContainerStatuses {
		if container.Name == containerName {
			return container.ContainerID
		}
	}
	return ""
}

// mayStop reports whether stopping a server leaves the others their quorum. It does not wait for a missing pod after
// this one: a StatefulSet makes none while an earlier pod lacks its claim.
func (m move) mayStop(server int) bool {
	for i, other := range m.servers {
		if other == nil && i < server || other != nil && i != server && !isSettled(other) && cluster.IsPodReady(m.servers[server]) {
			return false
		}
	}
	return true
}

// runsOurImage reports whether a server has the operator's image. It does not go by the pod's spec alone, which an
// admission webhook may have rewritten.
func (m move) runsOurImage(pod *corev1.Pod) bool {
	if given := pod.Annotations[imageAnnotation]; given != "" {
		return given == m.installation.Image
	}
	return m.isOnEmptyDir() && m.set.Annotations[imageAnnotation] == m.installation.Image ||
		slices.ContainsFunc(pod.Spec.Containers, func(c corev1.Container) bool { return c.Image == m.installation.Image })
}

// upgradeInPlace gives the servers on emptyDir our image, one by one. It returns what it waits for, or "" when all have it.
func (c *busController) upgradeInPlace(ctx context.Context, m move) (awaited string, _ error) {
	for i, pod := range m.servers {
		switch {
		case !holdsEvents(pod):
		case m.runsOurImage(pod):
			if isRestarting(pod) {
				awaited = cmp.Or(operand.PodObstacle([]*corev1.Pod{pod}), "pod "+pod.Name+" is restarting")
			}
		case !isRestarting(pod) && !m.mayStop(i):
			// The one that is down may come later, and need this image because the last could not be pulled.
			awaited = cmp.Or(awaited, "waiting for all servers to be ready")
		default:
			return "pod " + pod.Name + " is restarting", c.patchPod(ctx, pod,
				map[string]string{imageAnnotation: m.installation.Image, stoppedContainerAnnotation: containerIDOf(pod)},
				map[string]any{"containers": []any{map[string]string{"name": containerName, "image": m.installation.Image}}})
		}
	}
	return awaited, nil
}

// advance takes the next step of a move, and returns what that waits for.
func (c *busController) advance(ctx context.Context, m move, s *state) (string, error) {
	if m.isRolling() {
		return "waiting for the servers' rollout", nil
	}
	if awaited, err := c.upgradeInPlace(ctx, m); awaited != "" {
		return awaited, err
	}
	if m.isOnEmptyDir() {
		if awaited, err := c.prepareMovers(ctx, m, s); awaited != "" {
			return awaited, err
		}
		return "the StatefulSet is being replaced", c.deleteSet(ctx, m.set, metav1.DeletePropagationOrphan)
	}

	i := slices.IndexFunc(m.servers, usesEmptyDir)
	server, mover := m.servers[i], m.movers[i]
	if !holdsEvents(server) || hasCopied(mover, server) {
		return "pod " + server.Name + " is being replaced", argo.DeletePod(ctx, c.cluster, server)
	}
	if awaited, err := c.prepareMover(ctx, m, i, s); awaited != "" {
		return awaited, err
	}
	switch {
	case mover.Annotations[turnAnnotation] != "":
		return cmp.Or(operand.PodObstacle([]*corev1.Pod{mover}), "pod "+mover.Name+" is copying"), nil
	case !m.mayStop(i):
		return "waiting for all servers to be ready", nil
	}
	return "pod " + mover.Name + " is copying", c.patchPod(ctx, mover, map[string]string{turnAnnotation: string(server.UID)}, map[string]any{})
}

// hasCopied reports whether a mover has finished. It goes by the mover's own container, since an injected sidecar keeps
// the pod Running.
func hasCopied(mover, server *corev1.Pod) bool {
	return mover != nil && mover.Annotations[turnAnnotation] == string(server.UID) &&
		slices.ContainsFunc(mover.Status.ContainerStatuses, func(c corev1.ContainerStatus) bool {
			return c.Name == containerName && c.State.Terminated != nil && c.State.Terminated.ExitCode == 0
		})
}

// finishCopy replaces a server that has retired, and takes no other step. It is for while an edit is refused.
func (c *busController) finishCopy(ctx context.Context, p parts, st storage) error {
	if st.template() == nil {
		return nil
	}
	p.Managed = &busspec.Managed{Servers: int32(serversOf(st.set))} //nolint:gosec // There are at most 15.
	m := c.readMove(ctx, p, st)
	for i, server := range m.servers {
		if holdsEvents(server) && hasCopied(m.movers[i], server) {
			return argo.DeletePod(ctx, c.cluster, server)
		} else if !holdsEvents(server) && m.movers[i] != nil {
			return argo.DeletePod(ctx, c.cluster, m.movers[i])
		}
	}
	return nil
}

// prepareMovers returns "" once every server can move.
func (c *busController) prepareMovers(ctx context.Context, m move, s *state) (awaited string, err error) {
	for i, server := range m.servers {
		if server == nil {
			awaited = cmp.Or(awaited, "waiting for pod "+m.podName(i))
		} else if holdsEvents(server) {
			next, nextErr := c.prepareMover(ctx, m, i, s)
			awaited, err = cmp.Or(awaited, next), errors.Join(err, nextErr)
		}
	}
	return cmp.Or(s.claimRefusal, awaited), err
}

// prepareMover returns "" once a server's mover has passed its check.
func (c *busController) prepareMover(ctx context.Context, m move, i int, s *state) (string, error) {
	mover, wanted := m.movers[i], m.mover(i, m.servers[i])
	starting := "pod " + wanted.Name + " is starting"
	switch {
	case s.claimRefusal != "" && m.storage.claim(m.parts, i) == nil && mover == nil:
		return s.claimRefusal, nil
	case mover == nil:
		_, err := c.cluster.Pods().Record(c.cluster.Kube.CoreV1().Pods(wanted.Namespace).Create(ctx, wanted, metav1.CreateOptions{}))
		if err != nil && !apierrors.IsAlreadyExists(err) {
			return starting, fmt.Errorf("pod %s cannot be made: %w", wanted.Name, err)
		}
		return starting, nil
	case mover.DeletionTimestamp != nil || cluster.HasPodEnded(mover) || m.isOutdated(i, wanted):
		return starting, argo.DeletePod(ctx, c.cluster, mover)
	case mover.Status.Phase != corev1.PodRunning:
		return cmp.Or(s.unboundClaim, operand.PodObstacle([]*corev1.Pod{mover}), starting), nil
	}
	return "", nil
}

// isOutdated reports whether a mover was made for other settings, or holds on to a claim that is being replaced.
func (m move) isOutdated(i int, wanted *corev1.Pod) bool {
	has := m.movers[i].Annotations
	if turn := has[turnAnnotation]; turn != "" {
		return turn != string(m.servers[i].UID)
	}
	return has[podAnnotation] != wanted.Annotations[podAnnotation]
}

// manageMove moves a bus that is on emptyDir and wants claims, upgrades one that cannot, and says where its events are.
func (c *busController) manageMove(ctx context.Context, m move, s *state) (err error) {
	at := s.findings.At(m.Field)
	switch {
	case m.isUnderWay():
		var awaited string
		awaited, err = c.advance(ctx, m, s)
		if err != nil && !controller.IsPassing(err) {
			awaited = fmt.Sprintf("%.400v", err)
		}
		at.Warn("events are on emptyDir until they have moved onto volumes: %s", awaited)
	case !m.claimed():
		at.Warn("events are on emptyDir and are lost with the servers' pods, since the cluster has no default StorageClass; " +
			"make one the default or set persistence, and they move onto volumes")
		if m.Servers == 1 && !m.isRolling() {
			_, err = c.upgradeInPlace(ctx, m)
		}
	}
	errs := []error{err}
	for i, mover := range m.movers {
		if mover != nil && (!m.claimed() || !holdsEvents(m.servers[i])) {
			errs = append(errs, argo.DeletePod(ctx, c.cluster, mover))
		}
	}
	for _, mover := range m.strays {
		errs = append(errs, argo.DeletePod(ctx, c.cluster, mover))
	}
	return errors.Join(errs...)
}

func (c *busController) patchPod(ctx context.Context, pod *corev1.Pod, annotations map[string]string, spec map[string]any) error {
	// The UID cannot change, so the patch fails on another pod of the same name.
	patch, _ := json.Marshal(map[string]any{"metadata": map[string]any{"uid": pod.UID, "annotations": annotations}, "spec": spec})
	_, err := c.cluster.Pods().Record(c.cluster.Kube.CoreV1().Pods(pod.Namespace).Patch(ctx, pod.Name, types.StrategicMergePatchType, patch, metav1.PatchOptions{}))
	return err
}

// deleteSet is the only way to change a claim template. The next sync makes the StatefulSet again.
func (c *busController) deleteSet(ctx context.Context, set *appsv1.StatefulSet, pods metav1.DeletionPropagation) error {
	return owned.Delete(ctx, c.cluster.Kube.AppsV1().StatefulSets(set.Namespace), "statefulset", set, &pods)
}
