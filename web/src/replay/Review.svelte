<script lang="ts">
  let { tape, drawing = $bindable() } = $props();
</script>
