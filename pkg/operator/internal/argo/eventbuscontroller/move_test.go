package eventbuscontroller

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

var errQuota = apierrors.NewForbidden(corev1.Resource("persistentvolumeclaims"), "", errors.New("exceeded quota"))

func (f *fixture) pods() coreclient.PodInterface { return f.Kube.CoreV1().Pods("ns") }

func (f *fixture) claims() coreclient.PersistentVolumeClaimInterface {
	return f.Kube.CoreV1().PersistentVolumeClaims("ns")
}

func serverName(i int) string { return fmt.Sprint(setName, "-", i) }
func moverName(i int) string  { return serverName(i) + "-move" }
func claimName(i int) string  { return setName + "-vol-" + serverName(i) }

func (f *fixture) addDefaultClass(expands bool) {
	Create(f.T, f.Kube.StorageV1().StorageClasses(), &storagev1.StorageClass{
		ObjectMeta:           metav1.ObjectMeta{Name: "standard", Annotations: map[string]string{"storageclass.kubernetes.io/is-default-class": "true"}},
		AllowVolumeExpansion: &expands,
	})
	f.Settle()
}

// startPod does the work of the StatefulSet's controller and the kubelet.
func (f *fixture) startPod(i int) {
	set := f.set()
	EditStatus(f.T, f.Kube.AppsV1().StatefulSets("ns"), setName, func(s *appsv1.StatefulSet) { s.Status.ObservedGeneration = 1000 })
	pod := RunningPod(serverName(i), set.Spec.Template, corev1.ConditionTrue)
	pod.Spec = set.Spec.Template.Spec
	pod.Spec.NodeName, pod.Status.ContainerStatuses = "node", []corev1.ContainerStatus{{Name: "main", ContainerID: "first", Ready: true}}
	f.healths.Set(pod.Name, &podstatus.Health{})
	Create(f.T, f.pods(), pod)
	f.Settle()
}

// bind does the work of admission and the provisioner.
func (f *fixture) bind(i int) {
	Edit(f.T, f.claims(), claimName(i), func(c *corev1.PersistentVolumeClaim) {
		c.Spec.VolumeName, c.Spec.StorageClassName = "pv", new("standard")
	})
	EditStatus(f.T, f.claims(), claimName(i), func(c *corev1.PersistentVolumeClaim) {
		c.Status.Phase, c.Status.Capacity = corev1.ClaimBound, c.Spec.Resources.Requests
	})
	f.Settle()
}

func (f *fixture) setPhase(pod string, phase corev1.PodPhase) {
	EditStatus(f.T, f.pods(), pod, func(p *corev1.Pod) { p.Status.Phase = phase })
	f.Settle()
}

// endCopy leaves the mover Running, as a sidecar would.
func (f *fixture) endCopy(i int) {
	EditStatus(f.T, f.pods(), moverName(i), func(p *corev1.Pod) {
		p.Status.ContainerStatuses = []corev1.ContainerStatus{{Name: "main", State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{}}}}
	})
	f.Settle()
}

func (f *fixture) restart() {
	f.stop()
	f.start()
}

func (f *fixture) claimSize(i int) string {
	return new(sizeOf(&Get(f.T, f.claims(), claimName(i)).Spec)).String()
}

func (f *fixture) assertNothingDeleted() {
	f.T.Helper()
	for _, request := range f.Writes() {
		assert.False(f.T, strings.HasPrefix(request, "delete"), request)
	}
}

func TestABusTakesVolumesOfTheDefaultClassAndKeepsThemWithoutOne(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addDefaultClass(true)
		f.buses.Add("x", `{jetstream: {}}`)
		assert.Equal(t, "True : ", f.condition("Configured"))
		assert.Equal(t, "20Gi", f.claimSize(2))
		f.bind(0)
		before := f.set()
		require.Len(t, before.Spec.VolumeClaimTemplates, 1)

		Delete(t, f.Kube.StorageV1().StorageClasses(), "standard")
		f.Settle()
		assert.Equal(t, before, f.set())
		Delete(t, f.Kube.AppsV1().StatefulSets("ns"), setName)
		f.Settle()
		assert.Equal(t, before.Spec, f.set().Spec)
	})
}

func TestServersMoveOneByOneWhereverTheOperatorRestarts(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{jetstream: {}}`)
		for i := range 3 {
			f.startPod(i)
		}
		assert.Contains(t, f.condition("Configured"), "no default StorageClass; make one the default or set persistence")
		template := f.set().Spec.Template

		f.stop()
		f.Image = "image:2"
		f.addDefaultClass(true)
		for i := range 3 {
			f.restart()
			for j := range 3 {
				assert.Equal(t, j <= i, Get(t, f.pods(), serverName(j)).Spec.Containers[0].Image == "image:2", "%d in turn %d", j, i)
			}
			EditStatus(t, f.pods(), serverName(i), func(p *corev1.Pod) { p.Status.ContainerStatuses[0].ContainerID = "second" })
			f.Settle()
		}
		for i := range 3 {
			assert.Equal(t, template, f.set().Spec.Template, "nothing is replaced until every claim works")
			assert.Contains(t, f.condition("Configured"), "pvc/"+claimName(i)+" is not bound")
			f.bind(i)
			if i == 2 {
				f.Refuse("create statefulsets", assert.AnError)
			}
			f.setPhase(moverName(i), corev1.PodRunning)
		}
		require.False(t, Exists(t, f.Kube.AppsV1().StatefulSets("ns"), setName))
		f.stop()
		f.Refuse("", nil)

		for i := range 3 {
			f.restart()
			assert.Equal(t, appsv1.OnDeleteStatefulSetStrategyType, f.set().Spec.UpdateStrategy.Type)
			assert.EqualValues(t, Get(t, f.pods(), serverName(i)).UID, Get(t, f.pods(), moverName(i)).Annotations[turnAnnotation])
			f.endCopy(i)
			assert.False(t, Exists(t, f.pods(), serverName(i)))
			assert.False(t, Exists(t, f.pods(), moverName(i)))
			f.restart()
			if i < 2 {
				assert.Empty(t, Get(t, f.pods(), moverName(i+1)).Annotations[turnAnnotation], "the next waits for this one's successor")
			}
			f.startPod(i)
		}
		assert.Empty(t, f.set().Spec.UpdateStrategy.Type)
		assert.Equal(t, "True : ", f.condition("Configured"))
		f.Requests()
		time.Sleep(time.Hour)
		assert.Empty(t, f.Requests())
	})
}

func TestClaimsThatFailShowInStatusAndCostASingleServerNothing(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{jetstream: {replicas: 1}}`)
		f.startPod(0)
		template := f.set().Spec.Template
		f.Refuse("create persistentvolumeclaims", errQuota)
		f.buses.Merge("x", `{spec: {jetstream: {priorityClassName: high, persistence: {storageClassName: typo}}}}`)
		assert.Regexp(t, "^True Warning: .*cannot be made: .*exceeded quota", f.condition("Configured"))
		assert.Contains(t, f.condition("Deployed"), "True")

		f.Refuse("", nil)
		f.restart()
		assert.Contains(t, f.condition("Configured"), "there is no StorageClass typo")
		f.assertNothingDeleted()

		f.buses.Merge("x", `{spec: {jetstream: {persistence: {storageClassName: standard}}}}`)
		assert.Equal(t, "standard", *Get(t, f.claims(), claimName(0)).Spec.StorageClassName)
		assert.Equal(t, template, f.set().Spec.Template)

		// A mover that is evicted has copied nothing for certain.
		f.bind(0)
		f.setPhase(moverName(0), corev1.PodRunning)
		require.NotEmpty(t, Get(t, f.pods(), moverName(0)).Annotations[turnAnnotation])
		f.setPhase(moverName(0), corev1.PodFailed)
		assert.True(t, Exists(t, f.pods(), serverName(0)))
		assert.Empty(t, Get(t, f.pods(), moverName(0)).Annotations[turnAnnotation])
	})
}

func TestANewBusSaysWhyItHasNoVolumesAndTakesACorrection(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.Refuse("create persistentvolumeclaims", errQuota)
		f.buses.Add("x", `{jetstream: {persistence: {storageClassName: typo}}}`)
		assert.Regexp(t, "^False ServersNotReady: .*exceeded quota", f.condition("Ready"))
		f.Refuse("", nil)
		f.restart()
		// This one is as the StatefulSet's controller makes them.
		Edit(t, f.claims(), claimName(2), func(c *corev1.PersistentVolumeClaim) { c.Annotations = nil })
		f.Settle()

		f.buses.Merge("x", `{spec: {jetstream: {persistence: {storageClassName: standard, volumeSize: 1Gi}}}}`)
		assert.Equal(t, "standard", *f.set().Spec.VolumeClaimTemplates[0].Spec.StorageClassName)
		assert.Equal(t, "1Gi", f.claimSize(2))
		f.bind(0)
		f.buses.Merge("x", `{spec: {jetstream: {persistence: {storageClassName: other}}}}`)
		assert.Contains(t, f.condition("Configured"), "False InvalidSpec: spec.jetstream.persistence: the class and access mode of a claim cannot change")
	})
}

func TestVolumeSizeGrowsTheClaimsWhereTheirClassAllows(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addDefaultClass(false)
		f.buses.Add("x", `{jetstream: {replicas: 1}}`)
		f.bind(0)
		before := f.set()
		f.buses.Merge("x", `{spec: {jetstream: {persistence: {volumeSize: 30Gi}}}}`)
		assert.Contains(t, f.condition("Configured"), "keeps 20Gi; set allowVolumeExpansion")

		Edit(t, f.Kube.StorageV1().StorageClasses(), "standard", func(c *storagev1.StorageClass) { c.AllowVolumeExpansion = new(true) })
		f.Settle()
		assert.Equal(t, "30Gi", f.claimSize(0))
		assert.Contains(t, f.condition("Configured"), "is growing from 20Gi to 30Gi")
		f.bind(0)
		assert.Equal(t, "True : ", f.condition("Configured"))

		f.buses.Merge("x", `{spec: {jetstream: {persistence: {volumeSize: 1Gi}}}}`)
		assert.Contains(t, f.condition("Configured"), "a volume cannot shrink")
		assert.Equal(t, before.Spec, f.set().Spec)
		f.assertNothingDeleted()
	})
}

func TestASingleServerOnEmptyDirIsUpgradedInItsPod(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{jetstream: {replicas: 1}}`)
		f.startPod(0)
		template := f.set().Spec.Template
		f.Image = "image:2"
		f.restart()
		assert.Equal(t, template, f.set().Spec.Template)
		assert.Equal(t, "image:2", Get(t, f.pods(), serverName(0)).Spec.Containers[0].Image)
		f.assertNothingDeleted()
	})
}

func TestAServerWhoseNewImageCannotBePulledGetsTheNextOne(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{jetstream: {}}`)
		for i := range 3 {
			f.startPod(i)
		}
		f.stop()
		f.Image = "image:2"
		f.addDefaultClass(true)
		f.start()
		EditStatus(t, f.pods(), serverName(0), func(p *corev1.Pod) { p.Status.ContainerStatuses[0].ContainerID = "second" })
		f.Settle()
		EditStatus(t, f.pods(), serverName(1), func(p *corev1.Pod) { p.Status.Conditions = nil })

		f.Image = "image:3"
		f.restart()
		for i, image := range []string{"image:2", "image:3", "image:1"} {
			assert.Equal(t, image, Get(t, f.pods(), serverName(i)).Spec.Containers[0].Image)
		}
	})
}

func TestARefusedEditLeavesNoServerRetiredAndNoReaderUnannounced(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{jetstream: {replicas: 1}}`)
		f.startPod(0)
		f.addDefaultClass(true)
		f.bind(0)
		f.setPhase(moverName(0), corev1.PodRunning)
		f.buses.Merge("x", `{spec: {jetstream: {replicas: 3}}}`)
		require.Contains(t, f.condition("Configured"), "False InvalidSpec")

		configMaps := f.Kube.CoreV1().ConfigMaps("ns")
		Edit(t, configMaps, setName+"-config", func(m *corev1.ConfigMap) { m.Data["awaited.json"] = "stale" })
		f.endCopy(0)
		assert.False(t, Exists(t, f.pods(), serverName(0)))
		assert.False(t, Exists(t, f.pods(), moverName(0)))
		assert.JSONEq(t, `{"namespace":"ns","awaited":[],"sensors":[]}`, Get(t, configMaps, setName+"-config").Data["awaited.json"])
		assert.NotContains(t, f.config(), "routes")
	})
}
