<script lang="ts">
  import { sideOf } from '../api/types';
  import { theGame } from './context';

  let { player, size = 26 }: { player: string; size?: number } = $props();
  const game = theGame();
</script>

<span class="display {sideOf(player)}" style:--size="{size}px" aria-hidden="true">
  {game.players[player]?.number}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border: calc(var(--size) / 18) solid #fff;
    color: #fff;
    font-size: calc(var(--size) * 0.54);
    letter-spacing: 0;
  }
  .home {
    border-radius: 50%;
    background: var(--home);
  }
  .away {
    border-radius: 18%;
    background: var(--away);
  }
</style>
