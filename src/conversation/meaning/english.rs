//! The words that sentences are read by. Each table is phrases in lower case, with `|` between.

// Structure.

pub const CONJUNCTIONS: &str = "and|but|so|then|therefore|hence";
/// These open a clause that gives a reason or a circumstance, and never the move.
pub const ASIDES: &str =
    "because|since|which|although|though|while|until|otherwise|whereas|cos|cuz";
/// After a hyphen or an "and", these go on with the word before.
pub const COMPOUND_ENDS: &str = "crosses|o's|os|hand|game|match|mail|mails|mailing";
/// Their full stop ends no sentence when a number follows.
pub const ABBREVIATIONS: &str = "ext|tel|ph|mob|fax|apt|rm|fl|flr|ste|bldg|dept|vol|p|pp|ch|fig|sec|art|para|ref|rev|\
    ver|v|vs|approx|ca|str|hausnr|zi|jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec";
/// A line that ends in one of these goes on in the next.
pub const DANGLING: &str = "the|a|an|at|on|in|for|to|of|until|by|about|not|or|and|take|play|room|top|bottom|upper|\
    lower|is|am|i'm|january|february|march|april|june|july|august|september|october|november|december|page|floor|\
    level|suite|desk|ext|extension|unit|flat|apt|age|aged|gate|platform|building|chapter|version|rating|score";

// Mood.

pub const NEGATIONS: &str = "not|no|never|neither|nor|don't|dont|doesn't|didn't|won't|wont|wouldn't|can't|cant|cannot|\
    couldn't|shouldn't|isn't|aren't|wasn't|haven't|ain't|without|except|avoid|avoiding|instead of|rather than|\
    other than|refuse";
pub const HARMLESS_NEGATIONS: &str = "no problem|no worries|no choice|no option|no doubt|no hurry|no rush|not bad|\
    why not|can't wait|without further|without hesitation|don't mind";
pub const CONDITIONS: &str = "if|unless|suppose i|suppose you|supposing|imagine|assuming|provided|whether|in case|\
    when you|when i|once you|hypothetically|in theory|let's say|say i|for example|for instance";
pub const HARMLESS_CONDITIONS: &str = "if that's ok|if that's okay|if that is ok|if that's alright|\
    if that's all right|if that's fine|if you don't mind|if i may|if you please|if you like|if you want|if you're up|\
    if you are up|if you dare|if possible|if you have time|wondering if|if you can|if you would|if you'd|if you will|\
    if you could|if it's free|if it's still free|if it is free|if that's allowed|if i can|if that works";
pub const OTHER_TIMES: &str = "tomorrow|tonight|later|soon|yesterday|earlier|ago|next time|next turn|next week|\
    next game|next round|last time|last game|last turn|last week|last night|another time|another day|some day|someday|\
    sometime|afterwards|after this|after that|eventually|usually|always|normally|previously|monday|tuesday|wednesday|\
    thursday|friday|saturday|sunday|weekend|this evening|this afternoon";
/// A clause that starts so is a question, with or without its mark.
pub const QUESTION_WORDS: &str = "what if|what about|what would|what do|what does|what is|what's|what are|what will|\
    what happens|how about|how do|how does|how is|how's|how are|how would|how can|why did|why is|why do|why would|\
    where|who|should i|shall|can i|can you|can we|could|may i|would|will you|do you|do i|did you|did i|does|is it|\
    is that|is this|is there|are you|are we|am i";
/// Questions that can follow a statement without putting it in doubt.
pub const TAG_QUESTIONS: &str =
    "your turn|your move|your go|rematch|ready|scared|worried|surprised|draw|and you|you|now what";
pub const SUPPOSING: &str = "if i|suppose i|should i|would this|would that|is this|can i play|can i go|could i play|\
    what about|how about|is that|is it|was that|could i|can i|shall i";
pub const HEDGES: &str = "maybe|perhaps|possibly|probably|might|may|could|should|would|considering|consider|tempted|\
    tempting|thinking|leaning|wonder|wondering|either|almost|nearly|wish|planning|plan|was|were";
pub const REPORTING: &str = "says|said|tells|told|suggests|suggested|recommends|recommended|thinks|advises|advised|\
    wrote|reckons|options|candidates|choices|example|telling|saying|suggesting|suggest|recommend|advise|advice|wants|\
    insists|hinted|hint|asked|asks|drafted|typed";

// Moves.

/// `Move`, in the languages that a lone move may come in.
pub const MOVE_LABELS: &str =
    "move|zug|coup|jugada|movimiento|jogada|mossa|zet|ruch|drag|trekk|tah|hamle|ход|хід|手|수";
pub const MOVE_LABEL_EXTRAS: &str =
    "my|next|first|opening|final|new|chosen|is|x|o|x's|o's|white|black|as|no|mein|mon|mi|mijn|мой";
/// Words that add nothing before a move.
pub const INTERJECTIONS: &str = "ok|okay|k|well|hmm|hm|hmmm|um|umm|uh|er|erm|ah|oh|ooh|right|alright|fine|good|great|\
    nice|cool|yes|yeah|yep|sure|hi|hello|hey|dear|bot|please|pls|plz|now|just|anyway|actually|finally|definitely|\
    obviously|clearly|simply|easy|here|goes|lol|haha|ha|thanks|sorry|again|also|still|really|gladly|happily|boldly|\
    hereby|today|this|time|turn|ps|p|s|lmao|bro|bruh|dude|yo|omg|ugh|meh|welp|boom|aha|hah|hehe|oof|wow|fair|enough|\
    righto|aight|ight|bet|ya|yea|yup|idk|soo|sooo|quickly|naturally|personally";
/// Words between a verb and its move.
pub const FILLERS: &str = "the|a|an|my|me|it|you|that|number|no|nr|num|cell|square|position|pos|spot|box|space|field|\
    slot|tile|line|lines|mark|piece|stone|move|down|ahead|very|corner|edge|side|good|old|lucky|next|first|second|dead|\
    free|empty|open|one|up|of|things|off|dice|myself|her|his";
pub const PREPOSITIONS: &str = "at|on|in|into|onto|to|for|with|as|between|from|w";
pub const CELL_NOUNS: &str =
    "number|cell|square|position|pos|spot|box|space|field|slot|tile|mark|piece|stone|corner";
pub const MOVE_VERBS: &str = "take|taking|takes|play|playing|plays|go|going|goes|choose|choosing|chose|pick|picking|\
    put|putting|place|placing|mark|marking|move|moving|moves|try|trying|do|want|like|grab|grabbing|claim|claiming|\
    select|selecting|say|open|opening|start|starting|begin|block|blocking|occupy|use|remove|removing|draw|drawing|\
    connect|join|push|make|stick|settle|pop|opt|take it|guess|think|win|finish|drop|set|add|enter|plump|plumping|\
    settling|slot|slotting|park|parking|land|lands|kick|kicking|plant|planting|plonk|slap|sticking|dropping|popping|\
    opting|nab|nabbing|snag|snagging|bag|seize|seizing|occupying|gamble|gambling|venture|roll|lock|locking|lead|head|\
    heading|write";
/// These need "with": "I'll reply at 7" is a time.
pub const ANSWER_VERBS: &str =
    "answer|answering|reply|replying|respond|responding|counter|countering|continue|follow|defend";
pub const PAST_VERBS: &str = "took|taken|played|chosen|picked|placed|marked|moved|went|selected|removed|claimed|\
    decided|settled|opted|gone|plumped|landed|nabbed|grabbed|occupied";
pub const FIRST_PERSON: &str =
    "i|i'll|ill|i'm|im|i'd|i've|ive|we|we'll|let's|lets|imma|we're|we've";
/// Words between "I" and the verb.
pub const AUXILIARIES: &str = "will|shall|am|have|has|to|going|gonna|wanna|gotta|got|go|ahead|think|guess|suppose|\
    believe|reckon|want|would|like|love|must|need|better|had|be|us|decided|choose|try|do|forced|happy|ready|no|choice|\
    option|not|why|should|take|make|asked|first|next|are";
/// "My move is 7".
pub const DECLARATIONS: &str =
    "move|choice|choose|pick|answer|reply|response|play|turn|go|selection|decision|mine";
pub const COPULAS: &str = "is|will|be|shall|has|to|must|gotta|got|it|it's|here|here's|that's|for|this|round|next|first|opening|final";
/// What may stand before a colon that introduces the move.
pub const BEFORE_COLON: &str = "thought|thinking|reflection|consideration|deliberation|decided|goes|go|is|are|start|\
    first|move|turn|answer|choice|pick|mine|me|anyway|simple|one|this|try|mind|play|game|delay|reply|response|\
    decision|action|verdict|conclusion|quickly|result|output";
/// What may follow a move without changing it.
pub const AFTER_MOVE: &str = "please|pls|plz|thanks|thx|thank|you|ta|cheers|now|square|cell|corner|spot|position|box|\
    space|field|edge|side|one|it|is|for|me|my|move|choice|pick|answer|final|this|time|turn|round|instead|lol|haha|i|\
    think|guess|suppose|reckon|again|obviously|of|course|naturally|today|x|xx|xxx|xo|o|d|p|ok|okay|mine|check|mate|\
    checkmate|next|first|there|here|sir|dear|bot|too|e|bitte|danke|merci|gracias|por|favor|svp|stp|grazie|per|favore|\
    пожалуйста|です|ez|easy|lmao|bro|bruh|dude|man|buddy|pal|friend|baby|gg|fr|tbh|imo|hehe|boom|bam|yo|k|ty|tia|love|\
    then|ig|rn|xd|<3|hand|row|column";
/// What may follow a move to make it one.
pub const CLAIMS: &str = "is the one|is the one i'm playing|is the one i want|is the one i'll take|is where i'm going|\
    is where i go|is what i want|is what i'm playing|is the way to go|has my name on it|it shall be|it will be|\
    it has to be|will do|will be my move";
/// What may begin a remark that runs on from a move without a comma.
pub const RUN_ONS: &str = "to block|to stop|to win|to set|to make|to create|to keep|to start|to open|to threaten|\
    to complete|to force|to prevent|to be|to get|to see|to begin|for the|for a|for my|for now|as my|as x|as o|as it|\
    as you|as that|as planned|with my|with an|with x|with check|in the corner|in the middle|in the centre|\
    in the center|in the top|in the bottom|in response|in reply|on the board|on the grid|blocking|threatening|setting|\
    making|creating|forcing|your turn|your move|your go|you're up|over to you|good luck|see you|thank you|thanks|\
    have a|let's see|take that|beat that|hope|love|bye|full stop|period|this time|i think|i hope|if|to take|to defend|\
    to control|to develop|to cut|to spoil|to try|to finish|to close|to give|to protect|to attack|to secure|with a|\
    as a|as i|as promised|as discussed|as usual|i guess|for sure|for this|go on|hurry|sent|before|in the name|\
    to round|to get things";
/// After one of these, the move before it no longer stands.
pub const RETRACTIONS: &str = "hold on|hang on|scratch|strike that|never mind|nevermind|second thought|\
    second thoughts|kidding|joking|jk|ignore|disregard|forget that|forget it|cancel|not sure|unsure|changed my mind|\
    change that|make that|make it|oops|whoops|typo|i mean|i meant|correction|don't play|do not play|don't count|\
    not yet|not final|not my move|can't decide|cannot decide|haven't decided|still thinking|let me think|\
    take that back|take it back|or maybe|or not|or should|only an example|just an example|made up my mind|\
    make up my mind|undecided|not decided|will decide|i'll decide|let you know|will confirm|i'll confirm|\
    think about it|think it over|sleep on it|don't take|don't hold me";
pub const HARMLESS_RETRACTIONS: &str = "make it to|won't make it|not sure how|not sure what|not sure why|not sure you|you think about it";
pub const PROHIBITIONS: &str = "ignore that|ignore this|ignore the above|ignore my move|scratch that|cancel that|\
    disregard that|disregard this|don't play that|do not play that|don't play this|do not play this|don't play it|\
    do not play it|won't play this|won't play that|not my move|don't count|do not count|just an example|\
    only an example|thinking aloud|thinking out loud|hold off|not approved|not confirmed";
/// With a second move in the clause, these put the first in doubt.
pub const PREFERENCES: &str = "or|better|rather|prefer|instead|actually|maybe|perhaps|either|alternatively|too|also|sorry|meant|mean";

/// A number as the whole of a mail, from one to nine.
pub const FOREIGN_NUMBERS: [&str; 9] = [
    "eins|uno|один|一",
    "zwei|deux|dos|dois|twee|два|二",
    "drei|trois|tres|três|tre|drie|три|三",
    "vier|quatre|cuatro|quatro|quattro|четыре|四",
    "fünf|cinq|cinco|cinque|vijf|пять|五",
    "sechs|seis|sei|zes|шесть|六",
    "sieben|sept|siete|sete|sette|zeven|семь|七",
    "acht|huit|ocho|oito|восемь|八",
    "neun|neuf|nueve|nove|negen|девять|九",
];

// Commands. Each is matched against a whole clause, once the courtesies are gone.

pub const COURTESIES: &str = "please|pls|plz|kindly|ok|okay|well|oh|hmm|just|now|i|i'd|i'll|i'm|me|my|us|we|the|a|an|\
    some|can|could|may|would|will|like|love|want|wanna|need|to|get|have|give|gimme|show|send|resend|see|display|print|\
    draw|list|any|another|again|current|little|quick|small|bit|of|use|for|do|thanks|here|this|one|it|that|our|is|are|\
    what|what's|with|really|think|guess|bot|hey|hi|let's|lets|how|about|you|on|all|tell|remind|looks|look|at|possible|\
    got|command|there|maybe|am|going|gonna|hereby|officially|must";
pub const HELP: &str =
    "help|instructions|commands|rules|play|does work|works|options|unsubscribe how";
pub const HELP_QUESTIONS: &str = "how do i|how to play|how does this work|how does it work|what can i do|what are the rules|what do i do";
pub const BOARD: &str =
    "board|grid|position|state|game board|board state|status|game state|does board|where";
pub const HINT: &str = "hint|hints|tip|tips|clue|suggestion|suggest|suggest move|advice|best move|should play|should|\
    where should play|where should go|recommend";
pub const STATS: &str = "stats|statistics|record|score";
pub const GAMES: &str = "games|open games|which games|active games|games open";
pub const UNDO: &str = "undo|undo move|undo last move|undo last|undo turn|undo last turn|take back|takeback|\
    take back move|take back last move|take move back|take last move back|revert|revert last move";
pub const RESIGN: &str = "resign|resigning|resign game|resign match|resign round|resignation";
/// These need an "I": without one they are a taunt.
pub const RESIGN_MYSELF: &str = "up|giving up|concede|concede game|concede defeat|forfeit|forfeit game|surrender|admit defeat|throw in towel";
pub const STOP: &str =
    "stop|unsubscribe|stop stop|stop mail|stop mails|stop emails|opt out|remove|take off";
pub const STOP_ANYWHERE: &str = "unsubscribe me|stop emailing|stop e mailing|stop mailing|stop sending|stop writing|\
    stop messaging|stop contacting|stop spamming|stop these emails|stop these mails|stop these messages|\
    stop the emails|remove me from|me off your|me off this list|me off the list|me off the mailing|leave me alone|\
    want to unsubscribe|like to unsubscribe|wish to unsubscribe";
/// Negated in form, but they mean stop.
pub const STOP_NEGATED: &str = "no more emails|no more mails|no more mail|no more messages|any more emails|\
    any more mail|any more messages|don't email me|do not email me|don't contact me|do not contact me|\
    don't write to me|do not write to me|never email me";
pub const REMATCH: &str = "rematch|re match|revenge|play again|go again|another go|another round|one more game|one more round|best of three";
pub const REMATCH_ALONE: &str =
    "again|one more|another|another one|once more|one more time|again please|one more please";
pub const DRAW: &str = "draw|a draw|offer draw|offer a draw|i offer a draw|i offer you a draw|draw offer|\
    i propose a draw|how about a draw|shall we call it a draw|call it a draw|let's call it a draw|\
    would you like a draw|would you accept a draw|do you want a draw|want a draw|agree to a draw|let's draw|\
    i'd like to offer a draw|will you take a draw";
pub const YES: &str = "yes|y|yeah|yea|yep|yup|sure|sure thing|absolutely|definitely|certainly|course|why not|gladly|\
    go|go ahead|bring|you're|deal|sounds good|game|in|ready|accept|accepted|challenge accepted|hell yes|heck yes|ja|\
    oui|si|sí|sim|да|tak|はい";
/// What the other clauses of its sentence may hold, if a yes is to answer the offer of a game.
pub const WITH_A_YES: &str = "let's|lets|again|more|another|play|start|first|thanks|thank you|this time|i'll|i'd|love|\
    ready|revenge|good game|well played|gg|fun|o|x|easy|medium|hard";
pub const DECLINES: &str =
    "no|nope|not|later|tomorrow|another time|next time|enough|bye|goodbye|done|pass|but";

// Challenges.

pub const INVITATIONS: &str = "let's|lets|let us|want|wanna|like to|like a|love to|love a|shall we|can we|could we|\
    can i|could i|may i|can you|could you|will you|would you|do you play|fancy|up for|how about|what about|care for|\
    care to|start|starting|begin|challenge|ready to|ready for|time for|interested in|invite|please|anyone|keen|\
    join me|i'll play you|feel like";
pub const PLAYING: &str = "play|playing|game|match|round";
pub const FRESH_GAME: &str = "new game|fresh game|another game|second game|new match|start a new one|start over|\
    start again|restart|start afresh";
/// What may follow "play" or "a game of" without naming some other game.
pub const NO_GAME_NAME: &str = "a|an|the|some|one|another|again|more|with|against|me|you|us|it|this|that|something|\
    anything|together|now|today|right|as|x|o|white|black|first|second|on|at|in|by|via|over|for|please|if|or|game|\
    games|easy|medium|hard|sometime|too|your|my|here";
pub const SMALL_TALK: &str = "hi|hello|hey|there|dear|bot|pbem|thanks|thank|you|please|cheers|regards|best|good|luck|morning|evening|have|fun";
pub const LEVELS: [&str; 3] = [
    "easy|easiest|beginner|gentle|gently",
    "medium|intermediate|moderate",
    "hard|hardest|expert|difficult",
];
pub const I_TAKE: &str = "i'm|im|i am|i'll be|i will be|i'll play|i will play|i play|i'll take|i will take|i take|\
    i want|i'd like|i choose|i pick|i'll have|i'll go|i get|let me be|let me play|can i be|can i play|may i be|me|\
    i'm playing|i am playing|i'd prefer|i prefer|dibs on|i shall be|i shall play|i shall take|i'd be|i would be|\
    i'd take|i would like|i should like|i wanna be|i'll stay|i call";
pub const YOU_TAKE: &str = "you're|youre|you are|you be|you'll be|you will be|you play|you take|you can be|\
    you can play|you can take|you can have|you get|you have|you";
pub const I_START: &str = "i'll start|i start|i will start|i'll begin|i begin|i'll open|i go first|i'll go first|\
    i will go first|me first|i move first|i'll move first|let me start|let me go first|i'd like to start|\
    i'd like to go first|i want to go first|i want to start first|can i go first|i'm first|i'm going first|\
    you go second";
pub const YOU_START: &str = "you start|you begin|you open|you go first|you first|you move first|you can start|\
    you can go first|you may start|i'll go second|i go second|after you";
