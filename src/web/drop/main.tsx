import { GamePage } from '../play/game-page.tsx';
import { useSession } from '../play/use-session.ts';
import { mount } from '../shell/layout.tsx';
import { DropGame } from './game.tsx';
import { Lobby } from './lobby.tsx';

function DropPage() {
  const session = useSession('drop');
  return (
    <GamePage title="Word Drop" session={session} lobby={<Lobby session={session} />}>
      {(game) => <DropGame key={game.id} game={game} session={session} />}
    </GamePage>
  );
}

mount(<DropPage />);
