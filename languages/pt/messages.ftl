### Every sentence that the bot writes in Portuguese: Brazilian, in words that Portugal understands too.

## Names

# Other messages select on these words.
side = { $side ->
    [first] primeiro
    [second] segundo
    [White] brancas
    [Black] pretas
   *[other] { $side }
  }
level-name = { $level ->
    [easy] fácil
    [medium] médio
    [hard] difícil
   *[master] mestre
  }
the-bot = eu
some-friend = O seu adversário
against-people = contra pessoas

## Starting

game-on = Vamos jogar!
rematch-on = Vamos à revanche!
taken-over = Continuo o jogo a partir do seu tabuleiro.
retrying = Aqui está a posição de antes do erro. Esta partida não conta para o rating.
old-game-abandoned = A partida de { $game } que estávamos jogando nesta conversa foi encerrada.
not-your-move-yet = O lado que você escolheu joga em segundo lugar, por isso a sua jogada não foi feita.
level-for-rating = O meu nível mais próximo de { $rating } é o { $level }.
unknown-game = Desculpe, esse jogo eu não sei jogar.
no-game-started = Não comecei nenhuma partida.
already-over = A partida desse tabuleiro já acabou.
too-many-games = Você chegou ao meu limite de partidas em andamento, que é de { $most }. Antes de começar outra, termine ou abandone uma delas.
invitation =
    Que tal uma partida de { $game }?

    Você pode { $first ->
        [primeiro] jogar em { $first } ou em { $second } lugar
        [brancas] ficar com as { $first } (que começam) ou com as { $second }
       *[other] ficar com o { $first } (que começa) ou com o { $second }
    }. É só dizer!
invitation-level = Eu jogaria no nível { $level }.
invitation-stop = Para não receber mais nada de mim, responda a este e-mail com a palavra “stop”.
run-by = Responsável por este bot: { $contact }.
game-name = { $name ->
    [tic-tac-toe] jogo da velha
    [dots-and-boxes] jogo dos pontinhos
    [chess] xadrez
    [connect-four] quatro em linha
    [battleship] batalha naval
   *[other] { $name }
  }
variant-name = { $game } { $details }
no-such-game = Não existe nenhum jogo chamado “{ $name }”. Experimente um destes: { $games }.

## The moves, and how the game stands

you-played = Você jogou { $turn }.
i-played = Eu joguei { $turn }.
they-played = { $opponent } jogou { $turn }.
remark = { $motive ->
    [blocks] { $variety ->
        [0] Caminho fechado.
       *[other] Por aí, não!
      }
    [forks] { $variety ->
        [0] Ataque duplo!
       *[other] Duas ameaças de uma vez.
      }
    [captures] { $variety ->
        [0] Lá se vai uma peça sua.
       *[other] Mais uma para a minha coleção.
      }
    [saves-piece] { $variety ->
        [0] Agora está a salvo.
       *[other] Essa peça estava em perigo.
      }
   *[takes-box] { $variety ->
        [0] Obrigado pelo quadrado.
       *[other] O meu placar agradece.
      }
  }
move-again = Ainda é a sua vez.
i-am = { $side ->
    [primeiro] Sou o primeiro jogador.
    [segundo] Sou o segundo jogador.
    [brancas] Estou com as brancas.
    [pretas] Estou com as pretas.
   *[other] Estou com o { $side }.
  }
i-am-you-are = { $mine ->
    [primeiro] Eu jogo primeiro, e você depois.
    [segundo] Você joga primeiro, e eu depois.
    [brancas] Eu fico com as brancas, e você com as pretas.
    [pretas] Eu fico com as pretas, e você com as brancas.
   *[other] Eu fico com o { $mine }, e você com o { $yours }.
  }
you-are = Você joga { $side ->
    [primeiro] primeiro
    [segundo] em segundo lugar
    [brancas] com as brancas
    [pretas] com as pretas
   *[other] com o { $side }
  }.
they-write = { $opponent } escreveu:
your-turn = Sua vez!
their-turn = { $opponent } joga agora. Eu aviso quando for a sua vez.
i-win = Ganhei. Boa partida!
you-win = Você ganhou. Parabéns!
they-win = { $opponent } ganhou. Boa partida!
its-a-draw = Empate. Boa partida!
you-resigned = Você desistiu.
they-resigned = O seu adversário desistiu.
draw-agreed = Os dois lados estão de acordo.
your-time-ran-out = O seu tempo acabou.
their-time-ran-out = O tempo do seu adversário acabou.
unfinished = Esta partida não chegou ao fim.
ask-rematch = Revanche?
also-with-bot = Também: dica, tabuleiro, desistir, ajuda. Nível: { $level }.
also-with-person = Também: tabuleiro, empate, desfazer, desistir, ajuda.
also-with-secrets = Também: tabuleiro, empate, desistir, ajuda.
after-game = Responda “revanche” ou “nova partida”. Também: análise, estatísticas, ajuda.
picture-of-game = Imagem da posição
tap-help = Toque na sua jogada e depois em Enviar.
button = { $command ->
    [hint] Dica
    [undo] Desfazer
    [rematch] Revanche
    [retry] Tentar de novo
   *[review] Análise
  }

## Moves that are not played

nothing-played = Nenhuma jogada foi feita.
no-move-found = Não encontrei nenhuma jogada no seu e-mail, por isso nada mudou.
confirm-move = Você quer jogar { $turn }? Responda “sim” para confirmar, ou mande outra jogada.
which-move = Não sei qual destas jogadas você quer: { $turns }. Mande só uma, por favor.
unreadable-move = Não reconheço nenhuma jogada em “{ $text }”.
board-shows-other = Pelo texto, você joga { $written }, mas, pelo tabuleiro, joga { $drawn }.
board-disagrees = Pelo texto, você joga { $written }, mas o seu tabuleiro mostra outra coisa. { $why }
board-does-not-follow = O seu tabuleiro não corresponde ao de baixo com mais uma jogada sua.
move-and-command = O seu e-mail traz uma jogada, mas também pede para desistir ou voltar atrás. Mande uma coisa de cada vez, por favor.
stale = Essa resposta é para uma posição anterior, e a partida já avançou.
not-your-turn = Não é a sua vez.
game-over = Esta partida já acabou.
game-is-over = A partida acabou.
turn-is-over = A sua vez termina antes de { $rest }.
after-the-game = Isso eu não sei responder, mas “análise” mostra onde a partida se decidiu, e “ajuda” diz o que mais sei fazer.
game-is-on = A nossa partida ainda não acabou. Para jogar outra, mande um novo e-mail ou responda “nova partida”.
needs-thread = Para ter certeza de que é você, preciso receber isso em resposta a um e-mail meu. Pode ser este mesmo.
no-board = Não há nenhum tabuleiro no seu e-mail.
unreadable-rows = Não consigo distinguir as linhas do tabuleiro que você desenhou.
boards-differ = O seu e-mail mostra posições diferentes.
whose-move = Não sei de quem é a vez nesse tabuleiro. Diga com que lado você joga, por favor.
last-move-not-yours = Você joga { $side ->
    [primeiro] primeiro
    [segundo] em segundo lugar
    [brancas] com as brancas
    [pretas] com as pretas
   *[other] com o { $side }
  }, mas nesse tabuleiro a última jogada não foi sua.

## Commands

confirm-resign = Quer desistir desta partida? Para confirmar, responda “sim”.
confirm-undo = Quer desfazer a sua última jogada? Para confirmar, responda “sim”.
confirm-rematch = Quer deixar esta partida e começar de novo? Para confirmar, responda “sim”.
confirm-stop = Quer deixar de receber os meus e-mails? Para confirmar, responda “sim”.
confirm-forget = Quer que eu apague as suas partidas, os seus ratings e tudo o mais que tenho sobre você? Depois não há como voltar atrás. Para confirmar, responda “sim” a este mesmo e-mail.
resign-or-stop = Quer sair desta partida ou deixar de receber e-mails? Responda “desistir” para abandonar a partida, ou “stop” para não receber mais nada de mim.
nothing-changed = Tudo bem, fica tudo como estava.
here-is-the-board = A partida está assim.
hint = No seu lugar, eu pensaria em jogar { $turn }. A jogada só é feita se você mandar.
reason = { $motive ->
    [wins] Ganha na hora.
    [mates] Dá xeque-mate.
    [blocks] Bloqueia uma linha que eu ia completar.
    [forks] Cria duas ameaças de uma vez.
    [captures] Captura uma peça minha.
    [saves-piece] Salva uma peça atacada.
   *[takes-box] Fecha um quadrado.
  }
why-i-played = { $motive ->
    [wins] Joguei { $turn } porque ganhava a partida.
    [mates] Joguei { $turn } porque dava xeque-mate.
    [blocks] Joguei { $turn } para bloquear uma linha sua.
    [forks] Joguei { $turn } para criar duas ameaças de uma vez.
    [captures] Joguei { $turn } para capturar uma peça sua.
    [saves-piece] Joguei { $turn } para salvar uma peça.
    [takes-box] Joguei { $turn } para fechar um quadrado.
   *[none] Não tive um motivo simples para jogar { $turn }: até onde calculei, parecia o melhor.
  }
undone = Desfiz a sua última jogada e a minha resposta.
nothing-to-undo = Você não tem nenhuma jogada para desfazer nesta partida.
no-undo = Neste jogo não é possível desfazer jogadas.
arranged = Anotei a posição dos seus navios.
draw-accepted = Aceito o empate.
draw-declined = Obrigado pela proposta de empate, mas prefiro continuar.
no-draw-offers = Neste jogo eu vou sempre até o fim, por isso não posso aceitar um empate.
level-is = O meu nível é o { $level }. Para mudar, escreva “fácil”, “médio” ou “difícil”.
level-set = A partir de agora, jogo esta partida no nível { $level }.
master-failed = O programa que joga no nível mestre falhou, por isso eu mesmo fiz esta jogada. Esta partida não vai contar para o rating.
no-such-level = Não tenho esse nível aqui.
language-set = Vou escrever para você em português.
name-set = Na classificação, o seu nome será { $name }.
bad-name = Um nome pode ter até { $most } caracteres, e só letras, algarismos, espaços e hífens.
paused = Os seus prazos foram prorrogados por { $days ->
    [1] um dia
   *[other] { $days } dias
  }.
pause-used-up = Você já usou os { $most } dias de pausa deste ano.
muted = Não vou mais transmitir os comentários do seu adversário nesta partida. Para voltar a recebê-los, escreva “unmute”.
unmuted = Vou voltar a transmitir os comentários do seu adversário.
no-record = Só o xadrez tem arquivo PGN.
record-attached = A partida até aqui segue em anexo, em formato PGN.
cannot-do-that = Não jogo com vantagem nem com relógio, e não proponho problemas, por isso deixei essa parte de fora.
plan-kept = Anotado: { $line }
plan-refused = Descartei “{ $line }”. { $why }
plan-unread = Descartei “{ $line }”, porque não encontrei aí a próxima jogada do seu adversário e a sua resposta.
stopped = Entendido: você não vai receber mais e-mails meus, a não ser que me desafie de novo.
forgotten = Apaguei o que tinha sobre você.
hello = Olá! Comigo você pode disputar jogos de tabuleiro por e-mail. Para começar, escreva “Vamos jogar jogo da velha” (ou “jogo do galo”). Se quiser, diga também o seu lado, a sua primeira jogada e o nível: fácil, médio ou difícil.
how-to-move = Para jogar, responda só com a jogada ou com uma frase simples.
going-quiet = Já são muitos e-mails sem nenhuma jogada, por isso vou ficar em silêncio por um dia, ou até você jogar numa das suas partidas.
commands =
    Você também pode escrever:
    tabuleiro ou regras: ver a posição ou como se ganha
    dica: receber uma sugestão
    desfazer: anular a sua última jogada
    desistir: abandonar a partida
    empate: propor um empate
    fácil, médio ou difícil: mudar o meu nível
    revanche ou nova partida: começar de novo
    análise: ver onde se decidiu uma partida terminada
    partidas, estatísticas ou classificação: ver as suas partidas em andamento, os seus resultados ou quem está na frente
    nome Ana: escolher o seu nome na classificação
    pausa: prorrogar os seus prazos
    language en: escolher outro idioma (de, en, es, fr, pt)
    stop: não receber mais e-mails meus
    apagar meus dados: apagar tudo o que tenho sobre você
games-heading = Estes são os jogos que você pode me pedir, com estes nomes ou em português (jogo da velha, quatro em linha, jogo dos pontinhos, xadrez, batalha naval):
games-footer = Para jogar com outra pessoa, mande o desafio para ela e ponha o meu endereço em Cc.
start-button = { $game }
start-mail = Vamos jogar { $game }!

## After a game

lost-with = { $kept ->
    [win] Você perdeu ao jogar { $played }; se tivesse jogado { $better }, teria ganhado.
    [draw] Você perdeu ao jogar { $played }; se tivesse jogado { $better }, teria empatado.
   *[unknown] O erro foi jogar { $played }; era melhor jogar { $better }.
  }
offer-retry = Responda “tentar de novo” para voltar à posição anterior a essa jogada.
offer-easier = Para uma partida no nível { $name }, responda “revanche { $level ->
    [easy] fácil
    [medium] médio
   *[hard] difícil
  }”.
no-retry = Só posso retomar uma partida que você perdeu para mim e em que não havia nada escondido.
no-review-yet = Para isso, é preciso esperar o fim da partida.
no-review = Não faço análise de jogos com informação escondida.
review-heading = Estas foram as jogadas que decidiram a partida.
review-clean = Não encontrei nenhuma jogada que tenha mudado o rumo desta partida.
review-line = - Jogada { $number } ({ $side ->
    [primeiro] primeiro jogador
    [segundo] segundo jogador
   *[other] { $side }
  }): { $kept ->
    [win] jogar { $played } deixou escapar a vitória; o certo era jogar { $better }.
    [draw] jogar { $played } levou à derrota; jogar { $better } garantia o empate.
   *[unknown] jogar { $played } foi um erro; era melhor jogar { $better }.
  }
review-note = Era melhor jogar { $better }.

## Lists

no-open-games = Você não tem partidas em andamento.
open-games = Estas são as suas partidas em andamento.
game-line = - { $id }: { $game } (adversário: { $opponent }; jogadas até agora: { $moves })
no-stats = Você ainda não terminou nenhuma partida.
stats-heading = Estes são os seus resultados.
tally-line = - { $game }, { $opponents }: { $won ->
    [1] 1 vitória
   *[other] { $won } vitórias
  }, { $drawn ->
    [1] 1 empate
   *[other] { $drawn } empates
  }, { $lost ->
    [1] 1 derrota
   *[other] { $lost } derrotas
  }
rating-line = - O seu rating em { $game } é { $rating }.
ranking-heading = Esta é a classificação de { $game }.
ranking-line = { $place }. { $name }: { $rating }
ranking-empty = Por enquanto, ninguém com rating escolheu um nome.
own-place = Com { $rating } pontos, você está em { $place }º lugar. Para escolher ou mudar o seu nome, escreva uma linha como: nome Ana
unranked = Você ainda não tem rating neste jogo.

## Mail that finds no game

no-game = Você não tem nenhuma partida em andamento comigo. Para começar uma, escreva “Vamos jogar jogo da velha”.
which-game = De qual partida se trata? Responda a um e-mail dela, ou acrescente uma linha com “Game:” e o código.
not-your-game = Essa partida é de outra pessoa, por isso não mexi nela. Para começar a sua, escreva “Vamos jogar jogo da velha”.
bad-code = Esse código não serve: pode ter um erro, já ter sido usado ou ser para outro endereço.
game-damaged = Desculpe, os meus dados dessa partida estão danificados e não consigo continuá-la. Se quiser, comece outra.
too-large = O seu e-mail passa do meu limite de { $bytes } bytes, por isso não o li. Mande de novo sem anexos, por favor.
cannot-open = Não consigo abrir o seu e-mail, porque está criptografado ou dentro de um winmail.dat. Mande de novo em texto simples ou HTML, por favor.

## Between people

waiting-for = Vou arbitrar esta partida. Ela começa quando { $address } responder a todos com um sim ou uma jogada; até lá, não escrevo para esse endereço.
pass-on-code = Vou arbitrar esta partida. Passe adiante o meu endereço e a linha abaixo, ou o link do botão, mas não este e-mail inteiro. A partida começa quando o seu adversário me mandar essa linha.
join-link = Entrar na partida
still-waiting = Esta partida ainda não começou: falta o seu adversário entrar. Para retirar o convite, escreva “desistir”.
not-with-yourself = O seu adversário precisa ter um endereço próprio.
say-yes-to-join = { $opponent } convida você para uma partida de { $game }, e eu serei o árbitro. Responda “sim” para começar, ou “não” para recusar.
refereeing = A sua partida de { $game } começou, e eu sou o árbitro. Mande as jogadas em resposta aos meus e-mails. { $opponent } vai recebê-las por meu intermédio.
declined = Você recusou o convite, e eu já avisei quem convidou.
declined-by-guest = O seu convite foi recusado.
withdrawn = O seu convite foi retirado.
offer-made = { $offer ->
    [draw] Transmiti a sua proposta de empate.
    [undo] Perguntei ao seu adversário se você pode desfazer a sua última jogada.
   *[rematch] Transmiti a sua proposta de revanche.
  }
offer-received = { $offer ->
    [draw] { $opponent } propõe empate. Responda “sim” para aceitar, ou jogue para recusar.
    [undo] { $opponent } pede para desfazer a última jogada que fez. Responda “sim” para permitir, ou jogue para recusar.
   *[rematch] { $opponent } propõe uma revanche. Responda “sim” para aceitar.
  }
offer-turned-down = { $opponent } recusou a sua proposta.
offer-refused = Você recusou a proposta.
offered-before = Essa proposta já foi feita nesta posição, e só vale uma vez.
no-offer-open = O seu adversário não tem nenhuma proposta em aberto, por isso não há nada para aceitar.
undo-agreed = Combinado: as jogadas foram desfeitas.
no-hints = Não dou dicas em partidas entre pessoas.
no-levels = Uma partida entre pessoas não tem nível.
opponent-paused = { $opponent } está ausente e tem mais { $days ->
    [1] um dia
   *[other] { $days } dias
  } para jogar.
opponent-gone = O seu adversário deixou de jogar aqui.
reminder = Ainda é a sua vez. Este é o meu único lembrete.
move-by = Jogue até { $date } para não perder por tempo.

## Tic-tac-toe and gomoku

mnk-bad-size = Um tabuleiro tem de 3 a { $most } casas de cada lado, por isso { $size } não serve.
mnk-bad-row = Em { $size }, a linha vencedora tem de 3 a { $most } casas, e não { $row }.
mnk-other-size = Esse tabuleiro não é { $size }.
uneven-marks = Esse tabuleiro tem { $crosses } X e { $noughts } O, o que é impossível: o X começa, e depois cada um joga uma vez.
two-winners = Nesse tabuleiro, os dois lados têm uma linha vencedora.
played-on-after-win = Nesse tabuleiro, o jogo continuou depois de uma linha vencedora.
mnk-no-such-number = A casa { $cell } não existe: as casas vão de 1 a 9, ou de a1 a c3.
no-such-cell = A casa { $cell } não existe: as casas vão de { $first } a { $last }.
mnk-cell-taken = A casa { $cell } já tem um { $mark }.
mnk-mark-missing = No seu tabuleiro falta o { $mark } da casa { $cell }.
mnk-place = { $cell ->
    [1] 1 (em cima, à esquerda)
    [2] 2 (em cima, no meio)
    [3] 3 (em cima, à direita)
    [4] 4 (no meio, à esquerda)
    [5] 5 (centro)
    [6] 6 (no meio, à direita)
    [7] 7 (embaixo, à esquerda)
    [8] 8 (embaixo, no meio)
   *[9] 9 (embaixo, à direita)
  }
mnk-variant = Ganha quem fizer { $row } em linha; a1 é o canto superior esquerdo.
mnk-prompt-numbers = Responda com uma casa livre: { $cells }.
mnk-prompt = Responda com uma casa livre, por exemplo { $example }.
mnk-goal = Ganha quem primeiro alinhar { $row } marcas na horizontal, na vertical ou na diagonal. X e O marcam uma casa livre, um de cada vez.
mnk-primer-numbers = As casas são numeradas assim:
mnk-primer = Indique a casa pela letra da coluna e pelo número da linha.
winning-row = Linha completa: { $cells }.
board-full = O tabuleiro está cheio.

## Connect four

four-no-such-column = A coluna { $column } não existe: as colunas vão de 1 a 7.
four-column-full = A coluna { $column } está cheia.
four-floats = Nesse tabuleiro há uma peça sem nada por baixo.
four-has-letters = O tabuleiro de quatro em linha tem números acima das colunas.
four-move = na coluna { $column }
four-prompt = Responda com uma coluna: { $columns }.
four-goal = Ganha quem primeiro alinhar quatro peças na horizontal, na vertical ou na diagonal. Cada peça cai até o fundo da coluna.
four-primer = Indique o número de uma coluna, e a sua peça cai até o fundo dela.
four-in-a-line = Quatro em linha!

## Nim

nim-bad-piles = O nim tem de 1 a { $piles } pilhas, cada uma com 1 a { $objects } objetos.
nim-bars-disagree = Numa das suas pilhas, os traços não correspondem ao número.
nim-unreadable = Não reconheço nenhuma jogada em { $text }. Por exemplo, B2 tira 2 da pilha B.
nim-no-such-pile = A pilha { $pile } não existe.
nim-pile-empty = A pilha { $pile } está vazia.
nim-takes-nothing = É preciso tirar pelo menos um objeto.
nim-too-few = Na pilha { $pile } só { $count ->
    [1] resta um objeto
   *[other] restam { $count } objetos
  }.
nim-move = { $token } ({ $objects } da pilha { $pile })
nim-prompt = Responda com a pilha e quantos objetos quer tirar, por exemplo { $example }.
nim-last-loses = Quem tirar o último objeto perde.
nim-last-wins = Quem tirar o último objeto ganha.
nim-primer = Em cada jogada, tire um ou mais objetos de uma só pilha: B2 tira 2 da pilha B.

## Dots and boxes

dots-bad-size = O jogo dos pontinhos tem de 3 a { $most } pontos de cada lado, por isso { $size } não serve.
dots-box-unowned = Nesse tabuleiro há um quadrado fechado sem A nem B dentro.
dots-box-open = Nesse tabuleiro há um quadrado que tem dono, mas não tem os quatro lados.
dots-misaligned = No tabuleiro que você desenhou, as linhas verticais não estão alinhadas com os pontos.
dots-unreadable = Não reconheço nenhuma linha em { $text }. Por exemplo, 1-2 liga os pontos 1 e 2.
no-such-dot = O ponto { $dot } não existe: os pontos vão de 1 a { $last }.
dots-not-neighbours = Os pontos { $one } e { $other } não são vizinhos na horizontal nem na vertical.
dots-line-drawn = A linha { $line } já foi traçada.
dots-prompt = Responda com uma linha, por exemplo { $example }.
dots-goal = Ganha quem fechar mais quadrados.
dots-primer = Ligue dois pontos vizinhos. Quem fecha um quadrado fica com ele e joga de novo; você pode mandar juntas todas as linhas da sua vez, separadas por vírgulas.
dots-ending = O placar ficou em { $most } a { $least }.

## Chess

chess-impossible = Essa posição é impossível no xadrez.
chess-kings-touch = Essa posição é impossível no xadrez: os reis estão lado a lado.
chess-unreadable = Não reconheço em { $text } um lance de xadrez, do tipo e4, Nf3 ou O-O.
chess-illegal = { $text } não é um lance válido nesta posição.
chess-in-check = O seu rei está em xeque, e { $text } não resolve isso.
chess-exposes-king = { $text } deixaria o seu rei em xeque.
chess-no-capture = Não há nada para capturar em { $square }.
chess-own-piece = Já há uma peça sua em { $square }.
chess-cannot-reach = { $piece ->
    [pawn] Nenhum peão seu pode ir para { $square }.
    [knight] O seu cavalo não pode ir para { $square }.
    [bishop] O seu bispo não pode ir para { $square }.
    [rook] A sua torre não pode ir para { $square }.
    [queen] A sua dama não pode ir para { $square }.
   *[king] O seu rei não pode ir para { $square }.
  }
chess-cannot-castle = Você não pode fazer esse roque: o rei e a torre não podem ter se movido, não pode haver nada entre eles, e o caminho do rei não pode estar sob ataque.
chess-ambiguous = { $text } pode ser qualquer um destes lances: { $moves }.
chess-other-history = Os lances antes de { $text } não são os últimos desta partida.
chess-wrong-number = Estamos no lance { $due }, e não no { $number }.
chess-record-fails = A anotação da partida tem um erro no lance { $number }. { $why }
chess-check = Xeque!
chess-prompt = Responda com um lance, por exemplo { $example }.
chess-goal = Ganha quem der xeque-mate no rei adversário. Há empate por rei afogado, por tripla repetição, após cinquenta lances sem captura nem movimento de peão, e quando faltam peças para dar mate.
chess-primer = Escreva os lances como Nf3, g1f3 ou O-O. Eu uso as letras inglesas: K é o rei, Q a dama, R a torre, B o bispo e N o cavalo. No diagrama de letras, as brancas são as maiúsculas.
checkmate = Xeque-mate.
stalemate = Rei afogado.
insufficient-material = Nenhum dos lados tem peças suficientes para dar mate.
fifty-moves = Foram cinquenta lances sem captura nem movimento de peão.
repetition = A mesma posição apareceu três vezes.

## Ghost

ghost-other-list = Essa partida foi jogada com a lista de palavras { $list }, que eu não tenho.
ghost-unreadable = Preciso de uma só letra, e { $text } não serve.
ghost-other-fragment = O fragmento é “{ $fragment }”, e cada jogada acrescenta uma letra a ele.
ghost-only-at-end = Nesta partida, a letra vai sempre no fim.
ghost-nothing-to-challenge = Ainda não há nenhum fragmento para contestar.
ghost-too-long = Não existe palavra tão comprida, por isso só resta contestar.
ghost-word-does-not-fit = Preciso de uma palavra em inglês, de { $least } letras ou mais, que se possa formar a partir de { $fragment }, e { $word } não serve.
ghost-not-in-list = { $word } não está na minha lista de palavras em inglês. Diga outra, ou escreva “desistir”.
ghost-letter = { $letter } (formando { $fragment })
ghost-challenge = CHALLENGE! (contestação)
ghost-word = a palavra { $word }
ghost-no-word = um blefe (que foi descoberto)
ghost-prompt = Responda com uma letra, ou com CHALLENGE! se achar que nenhuma palavra em inglês serve.
ghost-prompt-either-end = Responda com o novo fragmento, por exemplo S{ $fragment } ou { $fragment }S, ou com CHALLENGE! se achar que nenhuma palavra em inglês serve.
ghost-prompt-word = Depois de “Word:”, diga uma palavra em inglês que se possa formar a partir de { $fragment }, ou escreva “desistir”.
ghost-goal = Perde quem completar uma palavra em inglês de { $least } letras ou mais. Uma letra que não leva a palavra nenhuma é um blefe: quem a jogou perde se houver contestação e não souber dizer uma palavra.
ghost-primer = Cada um, na sua vez, acrescenta uma letra no final, para ir formando uma palavra em inglês, mas sem completar nenhuma.
ghost-primer-either-end = Cada um, na sua vez, acrescenta uma letra no início ou no final, para ir formando uma palavra em inglês, mas sem completar nenhuma.
ghost-completed = { $word } é uma palavra em inglês.
ghost-challenge-fails = { $word } serve, por isso quem contestou perde.
ghost-challenge-holds = Nenhuma palavra foi apresentada, por isso quem contestou ganha.

## Battleship

ships-bad-size = A batalha naval é jogada em 10x10 ou 5x5, por isso { $size } não serve.
ship-missing = Na sua frota falta o navio { $ship }. Mande todos os navios num só e-mail, por favor.
ship-misshapen = O navio { $ship } ocupa { $length } casas em linha reta.
ship-off-board = O seu navio { $ship } não cabe no tabuleiro.
ships-touch = Os seus navios { $one } e { $other } estão encostados, e só podem se tocar pelos cantos.
ships-too-late = Já houve tiros contra a sua frota, por isso os navios ficam onde estão.
shot-again = Você já atirou em { $cell }.
shot-needs-answer = Primeiro preciso da resposta ao tiro em { $cell }, por exemplo “{ $cell }: MISS” (água).
shot-not-asked = Nesta partida sou eu que guardo as frotas, por isso { $cell } não precisa de resposta.
shot-cannot-miss = { $cell } não pode ser água: pelas respostas anteriores, a frota só cabe se houver um navio aí.
shot-cannot-hit = { $cell } não pode ser um acerto: pelas respostas anteriores, nenhum navio cabe aí sem encostar em outro.
shot-must-sink = Se o tiro em { $cell } acertou, então afundou um navio, porque não há espaço para um maior.
shot-cannot-sink = O tiro em { $cell } não pode afundar um navio de tamanho { $length }: isso contradiz as respostas anteriores.
ships-theirs = Seus tiros
ships-yours = Seus navios
ships-prompt = Responda com a casa em que quer atirar, por exemplo { $example }.
ships-prompt-answer = Responda com o resultado de { $cell } e com o seu tiro, por exemplo “{ $cell }: MISS” e “Shot: { $example }”.
ships-goal = Ganha quem primeiro afundar todos os navios do adversário. Os tamanhos são estes: { $lengths }. Os navios ficam em linha reta e não se encostam.
ships-primer = X marca um acerto (HIT), e O um tiro na água (MISS). No fim, a linha Commitment prova que a outra frota não saiu do lugar. Até o primeiro tiro contra a sua frota, você pode mandar outra, com uma linha por navio, como “Cruiser: A1 horizontal”.
ships-primer-kept = X marca um acerto (HIT), e O um tiro na água (MISS). É você quem guarda a sua frota, por isso responda a cada tiro meu antes de atirar. No fim, a linha Commitment prova que os meus navios não saíram do lugar.
ships-all-sunk = Esse era o último navio.
ships-revealed =
    { $line }
    O valor de Commitment é o SHA-256 do que vem depois de “Fleet: ” nessa linha, sem a quebra de linha.

## Sprouts

sprouts-bad-count = O sprouts começa com 1 a { $most } pontos.
sprouts-needs-record = O estado dos pontos não basta para definir a posição. Mande as jogadas feitas até aqui, depois de “Game record:”.
sprouts-status-differs = O estado que você mandou não corresponde ao de baixo com mais uma linha, ou serve para várias linhas.
sprouts-unreadable = Não reconheço nenhuma linha em { $text }. Por exemplo, 1-2 liga os pontos 1 e 2.
sprouts-other-dot = O próximo ponto novo é o número { $dot }.
sprouts-dot-spent = Cada ponto aceita três pontas de linha, e o ponto { $dot } já tem { $lines }.
sprouts-apart = Não é possível ligar os pontos { $one } e { $other } sem cruzar uma linha.
sprouts-no-such-way = Nenhuma linha passa como { $text } indica. Entre colchetes vão todos os outros pontos vivos de cada lado dela.
sprouts-ambiguous = A linha { $line } pode ser traçada de { $count } maneiras. Responda com uma letra, ou com a linha e, entre colchetes, os outros pontos vivos de cada lado dela.{ $list }
sprouts-prompt = Responda com dois pontos, por exemplo { $example }.
sprouts-goal = Ligue dois pontos, ou um ponto a si mesmo, sem cruzar nenhuma linha; na linha nasce um ponto novo. Cada ponto aceita três pontas de linha. Perde quem não puder jogar.
sprouts-primer = Ligue dois pontos, como em 1-2, ou um ponto a si mesmo, como em 1-1. Se houver várias maneiras, eu pergunto qual. Um ponto com três linhas está morto.
sprouts-no-line-left = Não há mais nenhuma linha para traçar.
